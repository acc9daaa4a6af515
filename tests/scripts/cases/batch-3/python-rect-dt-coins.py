import sys
import pygame as pg

WIDTH, HEIGHT = 900, 700
GRAVITY = 1300      # px / s^2
JUMP = 620          # px / s
RUN = 260


class Hero(pg.sprite.Sprite):
    def __init__(self, platforms):
        super().__init__()
        self.image = pg.Surface((30, 44))
        self.image.fill("deepskyblue")
        self.rect = self.image.get_rect(midbottom=(90, HEIGHT - 50))
        self.platforms = platforms
        self.vy = 0
        self.grounded = True

    def update(self, dt):
        keys = pg.key.get_pressed()
        self.rect.x += (keys[pg.K_RIGHT] - keys[pg.K_LEFT]) * RUN * dt

        if keys[pg.K_UP] and self.grounded:
            self.vy = -JUMP
            self.grounded = False

        self.vy += GRAVITY * dt
        self.rect.y += self.vy * dt

        hit = self.rect.collidelist(self.platforms)
        if hit != -1 and self.vy > 0:
            self.rect.bottom = self.platforms[hit].top
            self.vy = 0
            self.grounded = True


def main():
    pg.init()
    screen = pg.display.set_mode((WIDTH, HEIGHT))
    clock = pg.time.Clock()
    platforms = [pg.Rect(0, HEIGHT - 50, WIDTH, 50), pg.Rect(300, 540, 160, 20), pg.Rect(560, 430, 160, 20)]
    coins = [pg.Rect(p.centerx, p.top - 30, 14, 14) for p in platforms]
    hero = Hero(platforms)

    while True:
        dt = clock.tick(120) / 1000
        for e in pg.event.get():
            if e.type == pg.QUIT:
                pg.quit()
                sys.exit()

        hero.update(dt)
        coins = [c for c in coins if not c.colliderect(hero.rect)]

        screen.fill("black")
        for p in platforms:
            pg.draw.rect(screen, "gray40", p)
        for c in coins:
            pg.draw.ellipse(screen, "gold", c)
        screen.blit(hero.image, hero.rect)
        pg.display.flip()


if __name__ == "__main__":
    main()
