import pygame

import config


class Cooldown:
    def __init__(self, ms):
        self.ms = ms
        self.started = None

    def start(self):
        self.started = pygame.time.get_ticks()

    @property
    def active(self):
        return self.started is not None and pygame.time.get_ticks() - self.started < self.ms


class Player(pygame.sprite.Sprite):
    """The pirate. `tiles` is a list of solid rects."""

    def __init__(self, pos, tiles):
        super().__init__()
        self.image = pygame.image.load("graphics/pirate/idle_0.png").convert_alpha()
        self.rect = pygame.Rect(pos, (32, 32))
        self.pos = pygame.Vector2(pos)
        self.vel = pygame.Vector2()
        self.tiles = tiles
        self.on_ground = False
        self.timers = {"jump": Cooldown(250), "attack": Cooldown(500)}

    def handle_keys(self):
        keys = pygame.key.get_pressed()
        self.vel.x = (keys[pygame.K_d] - keys[pygame.K_a]) * config.RUN_SPEED
        if keys[pygame.K_x] and not self.timers["attack"].active:
            self.timers["attack"].start()
        if keys[pygame.K_SPACE] and self.on_ground and not self.timers["jump"].active:
            self.vel.y = -config.JUMP_SPEED
            self.timers["jump"].start()

    def move_y(self, dt):
        self.vel.y += config.GRAVITY / 2 * dt
        self.pos.y += self.vel.y * dt
        self.vel.y += config.GRAVITY / 2 * dt

        self.on_ground = False
        for tile in self.tiles:
            if tile.left >= self.rect.right or tile.right <= self.rect.left:
                continue
            if self.vel.y >= 0 and self.pos.y < tile.top <= self.pos.y + self.rect.height:
                self.pos.y = tile.top - self.rect.height
                self.vel.y = 0
                self.on_ground = True

    def update(self, dt):
        self.handle_keys()
        self.pos.x += self.vel.x * dt
        self.move_y(dt)
        self.rect.topleft = round(self.pos.x), round(self.pos.y)
