import sys
import pygame as pg

class Hero(pg.sprite.Sprite):
    def __init__(self, *groups):
        super().__init__(*groups)
        self.image = pg.Surface((30, 44))
        self.rect = self.image.get_rect(midbottom=(120, 520))
        self.dy = 0

    def update(self, dt):
        self.dy += 1300 * dt
        self.rect.y += self.dy * dt
        if self.rect.bottom >= 520:
            self.rect.bottom = 520
            self.dy = 0

pg.init()
screen = pg.display.set_mode((800, 600))
clock = pg.time.Clock()
all_sprites = pg.sprite.Group()
hero = Hero(all_sprites)

while True:
    dt = clock.tick(120) / 1000
    for event in pg.event.get():
        if event.type == pg.QUIT:
            sys.exit()
        elif event.type == pg.KEYDOWN and event.key == pg.K_SPACE:
            if hero.rect.bottom == 520:
                hero.dy = -560
    all_sprites.update(dt)
    screen.fill("gray80")
    all_sprites.draw(screen)
    pg.display.flip()
