import pygame
from pygame.locals import *

pygame.init()
clock = pygame.time.Clock()
fps = 60
tile_size = 50
screen = pygame.display.set_mode((500, 400))

world_data = [
[1, 0, 0, 0, 0, 0, 0, 0, 0, 1],
[1, 0, 0, 0, 0, 0, 0, 0, 0, 1],
[1, 0, 0, 0, 0, 0, 0, 2, 2, 1],
[1, 0, 0, 0, 0, 0, 0, 0, 0, 1],
[1, 0, 0, 0, 2, 2, 0, 0, 0, 1],
[1, 0, 0, 0, 0, 0, 0, 0, 0, 1],
[1, 0, 0, 0, 0, 0, 0, 2, 0, 1],
[1, 2, 2, 2, 2, 2, 2, 1, 2, 1]
]

class World():
	def __init__(self, data):
		self.tile_list = []
		for r, row in enumerate(data):
			for c, tile in enumerate(row):
				if tile > 0:
					colour = (110, 70, 40) if tile == 1 else (70, 170, 70)
					self.tile_list.append((colour, Rect(c * tile_size, r * tile_size, tile_size, tile_size)))

	def draw(self):
		for colour, rect in self.tile_list:
			pygame.draw.rect(screen, colour, rect)

class Player():
	def __init__(self, x, y):
		self.image = pygame.transform.scale(pygame.image.load('img/gnome.png'), (30, 48))
		self.rect = self.image.get_rect()
		self.rect.topleft = (x, y)
		self.vel_y = 0
		self.in_air = True

	def update(self):
		key = pygame.key.get_pressed()
		dx = 4 * (key[K_RIGHT] - key[K_LEFT])
		if key[K_SPACE] and self.in_air == False:
			self.vel_y = -17

		#add gravity
		self.vel_y += 1
		if self.vel_y > 12:
			self.vel_y = 12
		dy = self.vel_y

		#check for collision
		self.in_air = True
		for tile in world.tile_list:
			if tile[1].colliderect(self.rect.move(dx, 0)):
				dx = 0
			if tile[1].colliderect(self.rect.x, self.rect.y + dy, self.rect.w, self.rect.h):
				if self.vel_y < 0:
					dy = tile[1].bottom - self.rect.top
				else:
					dy = tile[1].top - self.rect.bottom
					self.in_air = False
				self.vel_y = 0

		self.rect.x += dx
		self.rect.y += dy
		screen.blit(self.image, self.rect)

world = World(world_data)
player = Player(80, 280)

run = True
while run:
	clock.tick(fps)
	screen.fill((150, 210, 250))
	world.draw()
	player.update()
	for event in pygame.event.get():
		if event.type == QUIT:
			run = False
	pygame.display.update()

pygame.quit()
