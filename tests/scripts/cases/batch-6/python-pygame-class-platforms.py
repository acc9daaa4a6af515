import pygame


class Ninja(pygame.sprite.Sprite):
    def __init__(self, pos, platforms):
        super().__init__()
        self.hitbox = pygame.Rect(pos, (28, 48))
        self.pos = pygame.Vector2(pos)
        self.platforms = platforms
        self.fall_speed = 0
        self.stats = {'gravity': 3000, 'jump': 820}
        self.on_floor = False

    def input(self):
        keys = pygame.key.get_pressed()
        if keys[pygame.K_SPACE] and self.on_floor:
            self.fall_speed = -self.stats['jump']
            self.on_floor = False

    def collide(self):
        for sprite in self.platforms:
            if sprite.rect.colliderect(self.hitbox) and self.fall_speed > 0:
                self.hitbox.bottom = sprite.rect.top
                self.pos.y = self.hitbox.y
                self.fall_speed = 0
                self.on_floor = True

    def update(self, dt):
        self.input()
        self.fall_speed += self.stats['gravity'] * dt
        self.pos.y += self.fall_speed * dt
        self.hitbox.y = round(self.pos.y)
        self.collide()
