# -*- coding: utf-8 -*-
import math
import sys
import pygame

너비, 높이 = 800, 400
바닥 = 320
점프_높이 = 130
점프_시간 = 700  # 밀리초


class 캐릭터:
    def __init__(self):
        self.x = 80
        self.y = 바닥
        self.시작시각 = None
        self.그림 = pygame.image.load('rabbit.png')

    def 점프(self):
        if self.시작시각 is None:
            self.시작시각 = pygame.time.get_ticks()

    def 갱신(self):
        if self.시작시각 is None:
            return
        진행 = (pygame.time.get_ticks() - self.시작시각) / 점프_시간
        if 진행 >= 1:
            # 착지
            self.y = 바닥
            self.시작시각 = None
        else:
            self.y = 바닥 - 점프_높이 * math.sin(math.pi * 진행)


def main():
    pygame.init()
    화면 = pygame.display.set_mode((너비, 높이))
    시계 = pygame.time.Clock()
    토끼 = 캐릭터()
    나무_x = 너비
    점수 = 0

    while True:
        for 이벤트 in pygame.event.get():
            if 이벤트.type == pygame.QUIT:
                print('최종 점수:', 점수)
                sys.exit()
            elif 이벤트.type == pygame.KEYDOWN:
                if 이벤트.key in (pygame.K_SPACE, pygame.K_UP):
                    토끼.점프()

        토끼.갱신()

        # 나무 이동
        나무_x -= 7
        if 나무_x < -30:
            나무_x = 너비
            점수 += 1

        화면.fill((255, 255, 255))
        pygame.draw.rect(화면, (0, 120, 0), [나무_x, 바닥 - 10, 30, 42])
        화면.blit(토끼.그림, (토끼.x, 토끼.y))
        pygame.display.update()
        시계.tick(60)


if __name__ == '__main__':
    main()
