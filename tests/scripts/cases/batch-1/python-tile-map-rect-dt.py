import sys
import pygame
from pygame.locals import *

TILE = 40
LEVEL = [
    "                    ",
    "                    ",
    "                    ",
    "                    ",
    "                    ",
    "                    ",
    "             XXX    ",
    "                    ",
    "        XXX         ",
    "                    ",
    "                  XX",
    "XXXXXXXXXXXXXX  XXXX",
]

pygame.init()
screen = pygame.display.set_mode((20 * TILE, len(LEVEL) * TILE))
clock = pygame.time.Clock()

tiles = []
for row, line in enumerate(LEVEL):
    for col, ch in enumerate(line):
        if ch == "X":
            tiles.append(pygame.Rect(col * TILE, row * TILE, TILE, TILE))


class Hero:
    def __init__(self):
        self.rect = pygame.Rect(80, 392, 28, 48)
        self.vy = 0
        self.jumps_left = 2

    def jump(self):
        if self.jumps_left > 0:
            self.vy = -560
            self.jumps_left -= 1

    def move(self, direction, dt):
        self.rect.x += direction * 260 * dt
        self.vy += 1500 * dt
        self.rect.y += self.vy * dt
        for tile in tiles:
            if self.rect.colliderect(tile):
                if self.vy > 0:
                    self.rect.bottom = tile.top
                    self.jumps_left = 2
                else:
                    self.rect.top = tile.bottom
                self.vy = 0


hero = Hero()
while True:
    dt = clock.tick(120) / 1000.0
    for event in pygame.event.get():
        if event.type == QUIT:
            pygame.quit()
            sys.exit()
        if event.type == KEYDOWN and event.key == K_SPACE:
            hero.jump()

    pressed = pygame.key.get_pressed()
    hero.move(pressed[K_d] - pressed[K_a], dt)

    screen.fill("skyblue")
    for tile in tiles:
        pygame.draw.rect(screen, "sienna", tile)
    pygame.draw.rect(screen, "navy", hero.rect)
    pygame.display.flip()
