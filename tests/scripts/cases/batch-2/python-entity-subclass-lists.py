import pygame

import constants as c


class Entity:
    def __init__(self, kind, pos, size):
        self.kind = kind
        self.pos = list(pos)
        self.size = size
        self.velocity = [0, 0]
        self.touching = {'down': False}
        self.action = 'idle'

    def rect(self):
        return pygame.Rect(self.pos[0], self.pos[1], self.size[0], self.size[1])

    def update(self, dt):
        self.touching['down'] = False
        self.pos[0] += self.velocity[0] * dt
        self.pos[1] += self.velocity[1] * dt
        self.velocity[1] = min(c.MAX_FALL, self.velocity[1] + c.GRAVITY * dt)

        if self.pos[1] + self.size[1] >= c.GROUND_LEVEL:
            self.pos[1] = c.GROUND_LEVEL - self.size[1]
            self.velocity[1] = 0
            self.touching['down'] = True

    def render(self, surf, assets, offset=(0, 0)):
        surf.blit(assets[self.kind + '/' + self.action], (self.pos[0] - offset[0], self.pos[1] - offset[1]))


class Miner(Entity):
    def __init__(self, pos):
        super().__init__('miner', pos, (10, 16))
        self.air_time = 0
        self.ore = 0

    def handle_event(self, event):
        if event.type == pygame.KEYDOWN:
            if event.key == pygame.K_SPACE and self.air_time < 0.1:
                self.velocity[1] = -310
                self.air_time = 0.1
            if event.key == pygame.K_d:
                self.velocity[0] = 90
            if event.key == pygame.K_a:
                self.velocity[0] = -90
        if event.type == pygame.KEYUP and event.key in (pygame.K_a, pygame.K_d):
            self.velocity[0] = 0

    def update(self, dt):
        super().update(dt)
        self.air_time = 0 if self.touching['down'] else self.air_time + dt

        if self.air_time > 0.1:
            self.action = 'jump'
        else:
            self.action = 'run' if self.velocity[0] else 'idle'
