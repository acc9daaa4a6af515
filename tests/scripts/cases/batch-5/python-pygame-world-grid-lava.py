import pygame
from pygame.locals import *

pygame.init()
size = 50
win = pygame.display.set_mode((600, 400))
clock = pygame.time.Clock()
main_menu = False
game_over = 0

grid = [
    "            ",
    "            ",
    "            ",
    "        XX  ",
    "            ",
    "     XX     ",
    "            ",
    "XXXXXXXLLXXX",
]
blocks, lava = [], []
for r, row in enumerate(grid):
    for c, ch in enumerate(row):
        if ch == "X":
            blocks.append(Rect(c * size, r * size, size, size))
        elif ch == "L":
            lava.append(Rect(c * size, r * size + 20, size, 30))


class Hero():
    def __init__(self, x, y):
        self.image = pygame.transform.scale(pygame.image.load('img/hero.png'), (30, 44))
        self.rect = self.image.get_rect(topleft=(x, y))
        self.fall = 0
        self.footing = False

    def update(self):
        k = pygame.key.get_pressed()
        self.rect.x += (k[K_RIGHT] - k[K_LEFT]) * 4
        if k[K_SPACE] and self.footing:
            self.fall = -17
        self.fall = min(self.fall + 1, 11)
        self.rect.y += self.fall
        self.footing = False
        for b in blocks:
            if b.colliderect(self.rect):
                if self.fall > 0:
                    self.rect.bottom = b.top
                    self.footing = True
                else:
                    self.rect.top = b.bottom
                self.fall = 0
        return -1 if self.rect.collidelist(lava) != -1 else 0


hero = Hero(60, 280)
run = True
while run:
    clock.tick(60)
    win.fill((20, 20, 40))
    if main_menu == False and game_over == 0:
        game_over = hero.update()
    for b in blocks:
        pygame.draw.rect(win, (110, 80, 50), b)
    win.blit(hero.image, hero.rect)
    for e in pygame.event.get():
        if e.type == QUIT:
            run = False
    pygame.display.update()
pygame.quit()
