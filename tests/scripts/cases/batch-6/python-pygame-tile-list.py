import pygame
from pygame.locals import *

pygame.init()
screen = pygame.display.set_mode((400, 400))
clock = pygame.time.Clock()
TILE = 50
level = ["........"] * 7 + ["########"]
tile_list = []
for r, row in enumerate(level):
    for c, cell in enumerate(row):
        if cell == "#":
            tile_list.append(pygame.Rect(c * TILE, r * TILE, TILE, TILE))

class Player():
    def __init__(self, x, y):
        self.rect = pygame.Rect(x, y, 30, 50)
        self.vel_y = 0
        self.in_air = True

    def update(self):
        if pygame.key.get_pressed()[K_SPACE] and not self.in_air:
            self.vel_y = -16
        self.vel_y = min(self.vel_y + 1, 10)
        dy = self.vel_y
        self.in_air = True
        for tile in tile_list:
            if tile.colliderect(self.rect.x, self.rect.y + dy, 30, 50) and dy >= 0:
                dy = tile.top - self.rect.bottom
                self.vel_y = 0
                self.in_air = False
        self.rect.y += dy

player = Player(100, 280)
while not any(e.type == QUIT for e in pygame.event.get()):
    clock.tick(60)
    screen.fill("skyblue")
    player.update()
    pygame.draw.rect(screen, "white", player.rect)
    pygame.display.update()
