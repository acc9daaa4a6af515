"""Fix-your-timestep demo: physics at 120 Hz, drawing as fast as the screen allows."""
import time

import pygame

STEP = 1 / 120
GRAVITY = 2100
JUMP = 720
FLOOR_Y = 420


class World:
    def __init__(self):
        self.x = 100.0
        self.y = self.prev_y = float(FLOOR_Y)
        self.vy = 0.0
        self.want_jump = False
        self.enemy_x, self.enemy_dir = 500.0, -1

    def step(self, keys):
        self.prev_y = self.y
        self.x += (keys[pygame.K_RIGHT] - keys[pygame.K_LEFT]) * 280 * STEP

        if self.want_jump and self.y >= FLOOR_Y:
            self.vy = -JUMP
        self.want_jump = False

        pull = GRAVITY
        if self.vy < 0 and not keys[pygame.K_SPACE]:
            pull *= 2.5
        self.vy += pull * STEP
        self.y += self.vy * STEP
        if self.y > FLOOR_Y:
            self.y, self.vy = FLOOR_Y, 0.0

        self.enemy_x += self.enemy_dir * 90 * STEP
        if not 350 < self.enemy_x < 600:
            self.enemy_dir *= -1


def main():
    pygame.init()
    screen = pygame.display.set_mode((720, 480))
    world = World()
    lag = 0.0
    previous = time.perf_counter()

    while True:
        now = time.perf_counter()
        lag += min(now - previous, 0.25)
        previous = now

        for e in pygame.event.get():
            if e.type == pygame.QUIT:
                return
            elif e.type == pygame.KEYDOWN and e.key == pygame.K_SPACE:
                world.want_jump = True

        keys = pygame.key.get_pressed()
        while lag >= STEP:
            world.step(keys)
            lag -= STEP

        alpha = lag / STEP
        draw_y = world.prev_y + (world.y - world.prev_y) * alpha
        screen.fill((24, 24, 32))
        pygame.draw.rect(screen, (240, 200, 80), (world.x, draw_y - 40, 28, 40))
        pygame.draw.circle(screen, (220, 60, 60), (world.enemy_x, FLOOR_Y - 14), 14)
        pygame.display.flip()


if __name__ == "__main__":
    main()
