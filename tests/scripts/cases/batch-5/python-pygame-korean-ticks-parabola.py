# 수행평가 - 포물선 운동 게임
import pygame, sys, random

pygame.init()
가로, 세로 = 720, 480
화면 = pygame.display.set_mode((가로, 세로))
pygame.display.set_caption("달토끼")
시계 = pygame.time.Clock()

바닥 = 세로 - 90
토끼_x = 100
토끼_y = 바닥
처음속도 = 9.0     # m/s
g = 19.6
배율 = 70          # 1m = 70px
점프중 = False
시작시각 = 0
별들 = [[random.randint(0, 가로), random.randint(0, 200)] for _ in range(20)]


def 높이(t):
    return 처음속도 * t - 0.5 * g * t ** 2


while True:
    dt = 시계.tick(30)
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            pygame.quit()
            sys.exit()
        if event.type == pygame.KEYDOWN:
            if event.key == pygame.K_SPACE and not 점프중:
                점프중 = True
                시작시각 = pygame.time.get_ticks()

    if 점프중:
        t = (pygame.time.get_ticks() - 시작시각) / 1000
        토끼_y = 바닥 - 높이(t) * 배율
        if 토끼_y > 바닥:   # 착지
            토끼_y = 바닥
            점프중 = False

    화면.fill((10, 10, 50))
    for 별 in 별들:
        별[0] = (별[0] - 0.05 * dt) % 가로
        pygame.draw.circle(화면, (255, 255, 180), 별, 2)
    pygame.draw.rect(화면, (255, 255, 255), (토끼_x, 토끼_y, 40, 50))
    pygame.display.update()
