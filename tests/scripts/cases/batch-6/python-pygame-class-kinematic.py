import pygame
from config import GRAVITY, FLOOR_Y


class Cat(pygame.sprite.Sprite):
    TARGET_FPS = 60

    def __init__(self):
        pygame.sprite.Sprite.__init__(self)
        self.image = pygame.image.load("cat.png")
        self.rect = self.image.get_rect()
        self.position = pygame.math.Vector2(90, FLOOR_Y)
        self.velocity = pygame.math.Vector2(0, 0)
        self.acceleration = pygame.math.Vector2(0, GRAVITY)

    @property
    def on_ground(self):
        return self.position.y >= FLOOR_Y

    def handle_event(self, event):
        if event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE and self.on_ground:
            self.velocity.y = -10

    def update(self, dt):
        """dt is in seconds."""
        step = dt * self.TARGET_FPS
        self.position += self.velocity * step + 0.5 * self.acceleration * step ** 2
        self.velocity += self.acceleration * step
        if self.on_ground:
            self.position.y = FLOOR_Y
            self.velocity.y = 0
        self.rect.midbottom = round(self.position.x), round(self.position.y)
