"""Sea-floor walk. Water slows the diver down, so the jump is floaty."""
import math
import random

import pygame

W, H = 800, 600
SAND = H - 70
SINK = 260      # downward acceleration
DRAG = 0.9      # per second
KICK = 330

pygame.init()
screen = pygame.display.set_mode((W, H))
clock = pygame.time.Clock()

diver = {"x": 200.0, "y": float(SAND), "vy": 0.0, "air": 100.0}
bubbles = []


def swim(d, dt):
    d["vy"] += 0.5 * SINK * dt
    d["vy"] *= math.exp(-DRAG * dt / 2)
    d["y"] += d["vy"] * dt
    d["vy"] *= math.exp(-DRAG * dt / 2)
    d["vy"] += 0.5 * SINK * dt
    if d["y"] >= SAND:
        d["y"], d["vy"] = SAND, 0.0


def breathe(d, dt):
    d["air"] = max(0, d["air"] - dt)
    if random.random() < 2 * dt:
        bubbles.append([d["x"], d["y"] - 40])
    for b in bubbles:
        b[1] -= 60 * dt


dt = 0
playing = True
while playing:
    for event in pygame.event.get():
        match event.type:
            case pygame.QUIT:
                playing = False
            case pygame.KEYDOWN:
                if event.key == pygame.K_w and diver["y"] == SAND:
                    diver["vy"] = -KICK

    held = pygame.key.get_pressed()
    diver["x"] += 90 * dt * (held[pygame.K_d] - held[pygame.K_a])
    swim(diver, dt)
    breathe(diver, dt)

    screen.fill("navy")
    pygame.draw.rect(screen, "khaki", (0, SAND, W, H - SAND))
    pygame.draw.rect(screen, "orange", (diver["x"] - 12, diver["y"] - 44, 24, 44))
    for bx, by in bubbles:
        pygame.draw.circle(screen, "white", (bx, by), 3, 1)
    pygame.display.flip()

    dt = clock.tick(60) / 1000

pygame.quit()
