# 정보 수행평가: 등가속도 운동 공식으로 점프 구현하기
import pygame, sys

pygame.init()
화면 = pygame.display.set_mode((700, 400))
pygame.display.set_caption("연직 위로 던진 물체")
시계 = pygame.time.Clock()

중력가속도 = 900
처음속도 = 510
땅 = 350


class 사람:
    def __init__(self):
        self.x = 100
        self.높이 = 0
        self.뛴시각 = None
        self.최고기록 = 0

    def 점프(self):
        if self.뛴시각 is None:
            self.뛴시각 = pygame.time.get_ticks()

    def 갱신(self):
        if self.뛴시각 is None:
            return
        t = (pygame.time.get_ticks() - self.뛴시각) / 1000
        self.높이 = 처음속도 * t - 중력가속도 * t ** 2 / 2   # h = v0*t - g*t^2/2
        self.최고기록 = max(self.최고기록, self.높이)
        if self.높이 < 0:      # 착지
            self.높이 = 0
            self.뛴시각 = None

    def 그리기(self):
        pygame.draw.rect(화면, (30, 90, 200), [self.x, 땅 - 50 - self.높이, 30, 50])


캐릭터 = 사람()

while True:
    for 이벤트 in pygame.event.get():
        if 이벤트.type == pygame.QUIT:
            print(f"최고 높이: {캐릭터.최고기록:.1f}")
            pygame.quit()
            sys.exit()
        elif 이벤트.type == pygame.KEYDOWN and 이벤트.key == pygame.K_SPACE:
            캐릭터.점프()

    눌림 = pygame.key.get_pressed()
    if 눌림[pygame.K_LEFT]: 캐릭터.x -= 3
    if 눌림[pygame.K_RIGHT]: 캐릭터.x += 3

    캐릭터.갱신()

    화면.fill((255, 255, 255))
    pygame.draw.line(화면, (0, 0, 0), (0, 땅), (700, 땅), 2)
    캐릭터.그리기()
    pygame.display.flip()
    시계.tick(60)
