from os.path import join

import pygame
from config import FLOOR, GRAVITY, JUMP_SPEED, RUN_SPEED


class Ninja(pygame.sprite.Sprite):
    def __init__(self, pos, *groups):
        super().__init__(*groups)
        self.frames = [pygame.image.load(join("art", f"ninja_{i}.png")) for i in range(4)]
        self.frame_index = 0
        self.image = self.frames[0]
        self.rect = self.image.get_rect(midbottom=pos)
        self.pos = pygame.math.Vector2(pos)
        self.velocity = pygame.math.Vector2()
        self.jump_sound = pygame.mixer.Sound(join("audio", "whoosh.ogg"))

    @property
    def on_floor(self):
        return self.pos.y >= FLOOR

    def read_keys(self):
        keys = pygame.key.get_pressed()
        self.velocity.x = (int(keys[pygame.K_RIGHT]) - int(keys[pygame.K_LEFT])) * RUN_SPEED
        if keys[pygame.K_SPACE] and self.on_floor:
            self.velocity.y = -JUMP_SPEED
            self.jump_sound.play()

    def move(self, dt):
        self.velocity.y += GRAVITY / 2 * dt
        self.pos += self.velocity * dt
        self.velocity.y += GRAVITY / 2 * dt

        if self.on_floor:
            self.pos.y = FLOOR
            self.velocity.y = 0
        self.rect.midbottom = round(self.pos.x), round(self.pos.y)

    def animate(self, dt):
        self.frame_index += 8 * dt
        image = self.frames[int(self.frame_index) % len(self.frames)]
        self.image = pygame.transform.flip(image, self.velocity.x < 0, False)

    def update(self, dt):
        self.read_keys()
        self.move(dt)
        self.animate(dt)
