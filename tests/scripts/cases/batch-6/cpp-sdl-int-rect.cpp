#include <SDL2/SDL.h>

const int GROUND = 400;

int main(int argc, char* argv[]) {
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Window* window = SDL_CreateWindow("Jump", 100, 100, 640, 480, SDL_WINDOW_SHOWN);
    SDL_Renderer* renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    SDL_Rect box = {80, GROUND, 32, 32};
    float velY = 0;
    Uint32 last = SDL_GetTicks();
    bool quit = false;

    while (!quit) {
        SDL_Event e;
        while (SDL_PollEvent(&e) != 0) {
            if (e.type == SDL_QUIT) quit = true;
            else if (e.type == SDL_KEYDOWN && e.key.keysym.sym == SDLK_SPACE && box.y == GROUND)
                velY = -600.0f;
        }
        Uint32 now = SDL_GetTicks();
        float timeStep = (now - last) / 1000.f;
        last = now;

        velY += 1200.0f * timeStep;
        box.y += static_cast<int>(velY * timeStep);
        if (box.y >= GROUND) { box.y = GROUND; velY = 0; }

        SDL_RenderClear(renderer);
        SDL_RenderFillRect(renderer, &box);
        SDL_RenderPresent(renderer);
    }
    SDL_Quit();
    return 0;
}
