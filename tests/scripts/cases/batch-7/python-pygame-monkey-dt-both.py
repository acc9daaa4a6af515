import pygame


class Monkey(pygame.sprite.Sprite):
    gravity = 72000
    jump_vel = 520
    ground = 560

    def __init__(self, x, y):
        pygame.sprite.Sprite.__init__(self)
        self.frames = [pygame.image.load(f"img/monkey{i}.png") for i in range(4)]
        self.index = 0
        self.image = self.frames[0]
        self.rect = self.image.get_rect()
        self.x = x
        self.y = self.ground
        self.yvel = 0
        self.bananas = 0

    def controls(self, dt):
        pressed = pygame.key.get_pressed()
        if pressed[pygame.K_LEFT]:
            self.x -= 200 * dt
        if pressed[pygame.K_RIGHT]:
            self.x += 200 * dt
        if pressed[pygame.K_SPACE] and self.y >= self.ground:
            self.yvel = self.jump_vel

    def fall(self, dt):
        pull = self.gravity * dt
        self.yvel -= pull * dt
        self.y -= self.yvel * dt
        if self.y >= self.ground:
            self.y = self.ground
            self.yvel = 0

    def update(self, dt):
        self.controls(dt)
        self.fall(dt)
        self.index = (self.index + 8 * dt) % len(self.frames)
        self.image = self.frames[int(self.index)]
        self.rect.midbottom = (round(self.x), round(self.y))
