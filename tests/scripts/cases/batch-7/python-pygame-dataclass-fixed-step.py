from dataclasses import dataclass
import pygame

STEP = 1 / 120
FLOOR = 420


@dataclass
class Body:
    x: float = 60.0
    y: float = FLOOR
    vy: float = 0.0
    grounded: bool = True


class App:
    JUMP = 590
    GRAVITY = 1650

    def __init__(self):
        pygame.init()
        self.screen = pygame.display.set_mode((640, 480))
        self.clock = pygame.time.Clock()
        self.body = Body()
        self.queued = False

    def simulate(self):
        b = self.body
        if self.queued and b.grounded:
            b.vy = -self.JUMP
        self.queued = False
        b.vy += self.GRAVITY * (1.5 if b.vy > 0 else 1) * STEP
        b.y = min(b.y + b.vy * STEP, FLOOR)
        b.grounded = b.y == FLOOR
        if b.grounded:
            b.vy = 0

    def run(self):
        spare = 0.0
        while True:
            spare += self.clock.tick() * 0.001
            for e in pygame.event.get():
                if e.type == pygame.QUIT:
                    return
                if e.type == pygame.KEYDOWN and e.key == pygame.K_SPACE:
                    self.queued = True
            while spare >= STEP:
                self.simulate()
                spare -= STEP
            self.screen.fill("black")
            pygame.draw.rect(self.screen, "green", (self.body.x, self.body.y, 24, 24))
            pygame.display.flip()


App().run()
