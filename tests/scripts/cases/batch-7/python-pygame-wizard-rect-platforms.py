import sys
import pygame as pg

W, H = 900, 640
GRAVITY = 1500
LEDGES = [pg.Rect(0, 600, W, 40), pg.Rect(400, 480, 150, 20), pg.Rect(650, 380, 150, 20)]


class Wizard(pg.sprite.Sprite):
    def __init__(self):
        super().__init__()
        self.image = pg.Surface((30, 50))
        self.rect = self.image.get_rect(midbottom=(100, 600))
        self.vy = 0
        self.mana = 100

    def standing(self):
        return self.rect.move(0, 1).collidelist(LEDGES) != -1

    def update(self, dt):
        keys = pg.key.get_pressed()
        self.rect.x += (keys[pg.K_d] - keys[pg.K_a]) * 300 * dt
        self.mana = min(100, self.mana + 5 * dt)
        if keys[pg.K_SPACE] and self.standing():
            self.vy = -640
        self.vy += GRAVITY * dt
        self.rect.y += self.vy * dt
        for ledge in LEDGES:
            if self.rect.colliderect(ledge) and self.vy > 0:
                self.rect.bottom = ledge.top
                self.vy = 0


def main():
    pg.init()
    screen = pg.display.set_mode((W, H))
    clock = pg.time.Clock()
    wizard = Wizard()
    group = pg.sprite.GroupSingle(wizard)
    while True:
        if any(e.type == pg.QUIT for e in pg.event.get()):
            sys.exit()
        group.update(clock.tick(60) / 1000)
        screen.fill("navy")
        group.draw(screen)
        pg.display.flip()


if __name__ == "__main__":
    main()
