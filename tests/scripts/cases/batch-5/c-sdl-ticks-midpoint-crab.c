#include <SDL2/SDL.h>
#include <stdbool.h>

#define SAND 400
#define GRAVITY 0.0016f /* px per ms^2 */
#define HOP 0.68f

struct actor { float x, y, vy; int flying; };
static struct actor crab = { 100, SAND, 0, 0 };
static bool quit;

static void events(void)
{
	SDL_Event ev;
	while (SDL_PollEvent(&ev)) {
		switch (ev.type) {
		case SDL_QUIT:
			quit = true;
			break;
		case SDL_KEYDOWN:
			if (ev.key.keysym.sym == SDLK_SPACE && !crab.flying) {
				crab.vy = -HOP;
				crab.flying = 1;
			}
			break;
		}
	}
}

static void fly(struct actor *a, Uint32 ms)
{
	if (!a->flying)
		return;
	a->y += ms * (a->vy + GRAVITY * ms / 2);
	a->vy += GRAVITY * ms;
	if (a->y > SAND) {
		a->y = SAND;
		a->flying = 0;
	}
}

int main(int argc, char *argv[])
{
	SDL_Init(SDL_INIT_VIDEO);
	SDL_Window *win = SDL_CreateWindow("crab", 0, 0, 640, 480, 0);
	SDL_Renderer *ren = SDL_CreateRenderer(win, -1, 0);
	Uint32 last = SDL_GetTicks();

	while (!quit) {
		Uint32 now = SDL_GetTicks();
		events();
		fly(&crab, now - last);
		last = now;

		SDL_Rect r = { (int)crab.x, (int)crab.y, 40, 24 };
		SDL_SetRenderDrawColor(ren, 240, 220, 160, 255);
		SDL_RenderClear(ren);
		SDL_SetRenderDrawColor(ren, 220, 60, 30, 255);
		SDL_RenderFillRect(ren, &r);
		SDL_RenderPresent(ren);
	}
	SDL_Quit();
	return 0;
}
