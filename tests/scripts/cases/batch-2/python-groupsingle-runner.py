import pygame, random
from sys import exit

class Duck(pygame.sprite.Sprite):
	def __init__(self):
		super().__init__()
		self.walk_img = pygame.image.load('graphics/duck/walk.png').convert_alpha()
		self.flap_img = pygame.image.load('graphics/duck/flap.png').convert_alpha()
		self.image = self.walk_img
		self.rect = self.image.get_rect(midbottom = (90,340))
		self.gravity = 0
		self.quack = pygame.mixer.Sound('audio/quack.wav')
		self.quack.set_volume(0.3)

	def update(self):
		if pygame.key.get_pressed()[pygame.K_SPACE] and self.rect.bottom >= 340:
			self.gravity = -17
			self.quack.play()

		self.gravity += 1 if self.gravity < 0 else 2
		self.rect.move_ip(0,self.gravity)
		if self.rect.bottom >= 340:
			self.rect.bottom = 340
			self.gravity = 0
		self.image = self.flap_img if self.rect.bottom < 340 else self.walk_img

class Log(pygame.sprite.Sprite):
	def __init__(self):
		super().__init__()
		self.image = pygame.Surface((50,24))
		self.rect = self.image.get_rect(bottomleft = (random.randint(850,1000),340))

	def update(self):
		self.rect.x -= 5
		if self.rect.right < 0: self.kill()

pygame.init()
screen = pygame.display.set_mode((800,420))
clock = pygame.time.Clock()

player = pygame.sprite.GroupSingle()
player.add(Duck())
logs = pygame.sprite.Group()
hits = 0

while True:
	for event in pygame.event.get():
		if event.type == pygame.QUIT:
			pygame.quit()
			exit()

	if len(logs) == 0: logs.add(Log())
	if pygame.sprite.spritecollide(player.sprite,logs,True): hits += 1

	screen.fill('#bde0fe')
	player.update()
	player.draw(screen)
	logs.update()
	logs.draw(screen)

	pygame.display.update()
	clock.tick(60)
