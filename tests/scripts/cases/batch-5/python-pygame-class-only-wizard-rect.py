import pygame
from config import GRAVITY, JUMP_POWER, FLOOR, WIDTH


class Bolt(pygame.sprite.Sprite):
    def __init__(self, pos, facing):
        super().__init__()
        self.image = pygame.Surface((10, 4))
        self.rect = self.image.get_rect(center=pos)
        self.facing = facing

    def update(self, dt):
        self.rect.x += self.facing * 700 * dt
        if not 0 < self.rect.x < WIDTH:
            self.kill()


class Wizard(pygame.sprite.Sprite):
    """The player. Call update(dt) once a frame, dt in seconds."""

    def __init__(self, x, bolts):
        super().__init__()
        self.image = pygame.image.load("assets/wizard.png").convert_alpha()
        self.rect = self.image.get_rect(midbottom=(x, FLOOR))
        self.bolts = bolts
        self.speed_y = 0
        self.facing = 1
        self.last_cast = 0

    @property
    def on_floor(self):
        return self.rect.bottom >= FLOOR

    def controls(self, dt):
        keys = pygame.key.get_pressed()
        if keys[pygame.K_a] != keys[pygame.K_d]:
            self.facing = -1 if keys[pygame.K_a] else 1
            self.rect.x += self.facing * 260 * dt
        if keys[pygame.K_w] and self.on_floor:
            self.speed_y = -JUMP_POWER
        if keys[pygame.K_f] and (now := pygame.time.get_ticks()) - self.last_cast > 300:
            self.last_cast = now
            self.bolts.add(Bolt(self.rect.center, self.facing))

    def update(self, dt):
        self.controls(dt)
        self.speed_y += GRAVITY * dt
        self.rect.y += self.speed_y * dt
        if self.on_floor:
            self.rect.bottom = FLOOR
            self.speed_y = 0
