#include <SDL2/SDL.h>
#include <algorithm>

namespace tuning {
constexpr Uint32 kTickMs = 10;
constexpr double kGravity = 0.0021;     // px per ms^2
constexpr double kJumpSpeed = 0.78;     // px per ms
constexpr double kMaxFall = 0.6;
constexpr double kWalk = 0.2;
constexpr double kFloor = 420.0;
}  // namespace tuning

struct Vec {
  double x = 0, y = 0;
  Vec operator*(double s) const { return {x * s, y * s}; }
  Vec& operator+=(const Vec& o) { x += o.x; y += o.y; return *this; }
};

struct Player {
  Vec pos{64, tuning::kFloor};
  Vec vel;
  bool on_ground = true;

  void Control(const Uint8* keys) {
    vel.x = tuning::kWalk * (keys[SDL_SCANCODE_D] - keys[SDL_SCANCODE_A]);
    if (keys[SDL_SCANCODE_W] && on_ground) {
      vel.y = -tuning::kJumpSpeed;
      on_ground = false;
    }
  }

  void Tick(Uint32 ms) {
    vel.y = std::min(vel.y + tuning::kGravity * ms, tuning::kMaxFall);
    pos += vel * ms;
    if (pos.y >= tuning::kFloor) {
      pos.y = tuning::kFloor;
      vel.y = 0;
      on_ground = true;
    }
  }
};

int main(int, char**) {
  SDL_Init(SDL_INIT_VIDEO | SDL_INIT_TIMER);
  auto* window = SDL_CreateWindow("cave", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 640, 480, 0);
  auto* renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED);

  Player player;
  Uint32 simulated = SDL_GetTicks();
  for (bool running = true; running;) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
      if (event.type == SDL_QUIT) running = false;
    }
    player.Control(SDL_GetKeyboardState(nullptr));

    // Catch the simulation up with the wall clock.
    while (simulated + tuning::kTickMs <= SDL_GetTicks()) {
      player.Tick(tuning::kTickMs);
      simulated += tuning::kTickMs;
    }

    const SDL_FRect dst{float(player.pos.x), float(player.pos.y), 32.f, 32.f};
    SDL_RenderClear(renderer);
    SDL_RenderFillRectF(renderer, &dst);
    SDL_RenderPresent(renderer);
    SDL_Delay(1);
  }
  SDL_Quit();
  return 0;
}
