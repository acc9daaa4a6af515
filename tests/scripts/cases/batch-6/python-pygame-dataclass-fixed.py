from dataclasses import dataclass
import pygame

TICK = 1 / 100
GROUND = 400

@dataclass
class Body:
    y: float = GROUND
    vy: float = 0.0

def simulate(body, held):
    if held and body.y >= GROUND:
        body.vy = -540
    body.vy += (1250 if held and body.vy < 0 else 2600) * TICK
    body.y = min(GROUND, body.y + body.vy * TICK)
    if body.y == GROUND:
        body.vy = 0

def main():
    pygame.init()
    screen = pygame.display.set_mode((640, 480))
    clock = pygame.time.Clock()
    body = Body()
    spare = 0.0
    while all(e.type != pygame.QUIT for e in pygame.event.get()):
        spare += clock.tick() / 1000
        while spare >= TICK:
            simulate(body, pygame.key.get_pressed()[pygame.K_SPACE])
            spare -= TICK
        screen.fill("black")
        pygame.draw.circle(screen, "orange", (200, int(body.y)), 14)
        pygame.display.flip()

if __name__ == "__main__":
    main()
