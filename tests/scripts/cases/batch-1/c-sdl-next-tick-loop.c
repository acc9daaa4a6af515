#include <SDL2/SDL.h>
#include <stdbool.h>

#define TICKS_PER_SECOND 50
#define SKIP_TICKS (1000 / TICKS_PER_SECOND)
#define MAX_FRAMESKIP 5
#define GROUND 400

struct man { float x, y, dy; int on_ground; };
static struct man guy = { 90, GROUND, 0, 1 };

static void game_tick(const Uint8 *keys)
{
	if (keys[SDL_SCANCODE_A]) guy.x -= 4;
	if (keys[SDL_SCANCODE_D]) guy.x += 4;

	if (keys[SDL_SCANCODE_SPACE]) {
		if (guy.on_ground) {
			guy.dy = -10;
			guy.on_ground = 0;
		} else if (guy.dy < 0) {
			guy.dy -= 0.25f; /* hold for a higher jump */
		}
	}

	guy.y += guy.dy;
	guy.dy += 0.7f;
	if (guy.y >= GROUND) {
		guy.y = GROUND;
		guy.dy = 0;
		guy.on_ground = 1;
	}
}

int main(int argc, char *argv[])
{
	if (SDL_Init(SDL_INIT_VIDEO) != 0) {
		SDL_Log("init failed: %s", SDL_GetError());
		return 1;
	}
	SDL_Window *win = SDL_CreateWindow("jump", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 640, 480, 0);
	SDL_Renderer *ren = SDL_CreateRenderer(win, -1, SDL_RENDERER_PRESENTVSYNC);

	Uint32 next_tick = SDL_GetTicks();
	bool done = false;
	while (!done) {
		SDL_Event ev;
		while (SDL_PollEvent(&ev))
			if (ev.type == SDL_QUIT) done = true;

		int loops = 0;
		while (SDL_GetTicks() > next_tick && loops < MAX_FRAMESKIP) {
			game_tick(SDL_GetKeyboardState(NULL));
			next_tick += SKIP_TICKS;
			loops++;
		}

		SDL_SetRenderDrawColor(ren, 0, 0, 80, 255);
		SDL_RenderClear(ren);
		SDL_Rect r = { (int)guy.x, (int)guy.y, 32, 48 };
		SDL_SetRenderDrawColor(ren, 255, 255, 255, 255);
		SDL_RenderFillRect(ren, &r);
		SDL_RenderPresent(ren);
	}

	SDL_DestroyRenderer(ren);
	SDL_DestroyWindow(win);
	SDL_Quit();
	return 0;
}
