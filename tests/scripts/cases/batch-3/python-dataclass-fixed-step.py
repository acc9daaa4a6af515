from dataclasses import dataclass
import time

import pygame

STEP = 1 / 120
SCALE = 48  # pixels per metre


@dataclass
class Body:
    x: float = 2.0
    y: float = 0.0  # pixels above the grass
    vx: float = 0.0
    vy: float = 0.0

    def integrate(self, h: float, g: float) -> None:
        self.vy -= g * h
        self.x += self.vx * h
        self.y = max(0.0, self.y + self.vy * h)
        if self.y == 0.0:
            self.vy = 0.0


class App:
    GRAVITY = 28 * SCALE
    TAKE_OFF = 12.5 * SCALE

    def __init__(self) -> None:
        pygame.init()
        self.screen = pygame.display.set_mode((800, 450))
        self.body = Body()
        self.want_jump = False
        self.running = True

    def events(self) -> None:
        for ev in pygame.event.get():
            if ev.type == pygame.QUIT:
                self.running = False
            elif ev.type == pygame.KEYDOWN and ev.key == pygame.K_SPACE:
                self.want_jump = True

    def fixed_update(self) -> None:
        keys = pygame.key.get_pressed()
        self.body.vx = 5 * SCALE * (keys[pygame.K_RIGHT] - keys[pygame.K_LEFT])
        if self.want_jump and self.body.y == 0:
            self.body.vy = self.TAKE_OFF
        self.want_jump = False
        self.body.integrate(STEP, self.GRAVITY)

    def run(self) -> None:
        previous, lag = time.perf_counter(), 0.0
        while self.running:
            now = time.perf_counter()
            lag += min(now - previous, 0.25)
            previous = now

            self.events()
            while lag >= STEP:
                self.fixed_update()
                lag -= STEP

            self.screen.fill((135, 206, 235))
            pygame.draw.rect(self.screen, (60, 140, 60), (0, 400, 800, 50))
            pygame.draw.rect(self.screen, (200, 60, 60), (self.body.x, 360 - self.body.y, 28, 40))
            pygame.display.flip()


App().run()
