#include <SDL2/SDL.h>
#include <stdbool.h>

#define WIN_W       800
#define WIN_H       450
#define GROUND_Y    360
#define JUMP_TOP    (GROUND_Y - 140)   // 최고 높이
#define UP_SPEED    7
#define DOWN_SPEED  5

typedef enum { RUNNING, RISING, FALLING } Phase;

SDL_Rect g_player = { 70, GROUND_Y, 40, 48 };
SDL_Rect g_tree = { WIN_W, GROUND_Y + 8, 22, 40 };
Phase g_phase = RUNNING;
int g_score;

/* 키 상태에 따라 점프 처리 */
void UpdatePlayer(const Uint8* key)
{
	switch (g_phase)
	{
	case RUNNING:
		if (key[SDL_SCANCODE_SPACE]) g_phase = RISING;
		break;
	case RISING:
		g_player.y -= UP_SPEED;
		if (g_player.y <= JUMP_TOP) g_phase = FALLING;
		break;
	case FALLING:
		g_player.y += DOWN_SPEED;
		if (g_player.y >= GROUND_Y) {
			g_player.y = GROUND_Y;
			g_phase = RUNNING;
		}
		break;
	}
}

/* 나무는 왼쪽으로 계속 이동 */
void UpdateTree(void)
{
	g_tree.x -= 6;
	if (g_tree.x + g_tree.w < 0) { g_tree.x = WIN_W; g_score += 10; }
}

int main(int argc, char** argv)
{
	if (SDL_Init(SDL_INIT_EVERYTHING) < 0) {
		SDL_Log("초기화 실패: %s", SDL_GetError());
		return -1;
	}
	SDL_Window* win = SDL_CreateWindow("공룡 게임", 100, 100, WIN_W, WIN_H, 0);
	SDL_Renderer* ren = SDL_CreateRenderer(win, -1, SDL_RENDERER_PRESENTVSYNC);

	bool loop = true;
	while (loop) {
		SDL_Event ev;
		while (SDL_PollEvent(&ev))
			if (ev.type == SDL_QUIT) loop = false;

		UpdatePlayer(SDL_GetKeyboardState(NULL));
		UpdateTree();

		SDL_SetRenderDrawColor(ren, 255, 255, 255, 255);
		SDL_RenderClear(ren);
		SDL_SetRenderDrawColor(ren, 60, 60, 60, 255);
		SDL_RenderFillRect(ren, &g_player);
		SDL_RenderFillRect(ren, &g_tree);
		SDL_RenderPresent(ren);
	}
	SDL_DestroyRenderer(ren);
	SDL_DestroyWindow(win);
	SDL_Quit();
	return 0;
}
