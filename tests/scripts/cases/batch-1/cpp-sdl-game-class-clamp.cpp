#include <SDL2/SDL.h>
#include <algorithm>

struct Vec2 { float x; float y; };

class Game
{
public:
    bool Initialize()
    {
        if (SDL_Init(SDL_INIT_VIDEO) < 0) return false;
        mWindow = SDL_CreateWindow("Chapter 3", 100, 100, 1024, 768, SDL_WINDOW_SHOWN);
        mRenderer = SDL_CreateRenderer(mWindow, -1, SDL_RENDERER_ACCELERATED);
        mTicks = SDL_GetTicks();
        return mRenderer != nullptr;
    }

    void RunLoop()
    {
        while (mRunning)
        {
            ProcessInput();
            UpdateGame();
            GenerateOutput();
        }
    }

private:
    void ProcessInput()
    {
        SDL_Event event;
        while (SDL_PollEvent(&event))
        {
            switch (event.type)
            {
            case SDL_QUIT:
                mRunning = false;
                break;
            case SDL_KEYDOWN:
                if (event.key.keysym.sym == SDLK_SPACE && !mInAir)
                {
                    mVel.y = -kJumpSpeed;
                    mInAir = true;
                }
                break;
            }
        }
        const Uint8* state = SDL_GetKeyboardState(nullptr);
        mVel.x = 300.0f * (state[SDL_SCANCODE_D] - state[SDL_SCANCODE_A]);
    }

    void UpdateGame()
    {
        float deltaTime = (SDL_GetTicks() - mTicks) / 1000.0f;
        mTicks = SDL_GetTicks();
        // stop big steps when I drag the window
        deltaTime = std::min(deltaTime, 0.02f);

        mPos.x += mVel.x * deltaTime;
        if (mInAir)
        {
            mPos.y += (mVel.y + 0.5f * kGravity * deltaTime) * deltaTime;
            mVel.y += kGravity * deltaTime;
            if (mPos.y >= kFloor) { mPos.y = kFloor; mInAir = false; }
        }
    }

    void GenerateOutput()
    {
        SDL_RenderClear(mRenderer);
        SDL_Rect box{ static_cast<int>(mPos.x), static_cast<int>(mPos.y), 40, 60 };
        SDL_RenderFillRect(mRenderer, &box);
        SDL_RenderPresent(mRenderer);
    }

    static constexpr float kGravity = 1600.0f;
    static constexpr float kJumpSpeed = 750.0f;
    static constexpr float kFloor = 650.0f;

    SDL_Window* mWindow = nullptr;
    SDL_Renderer* mRenderer = nullptr;
    Uint32 mTicks = 0;
    bool mRunning = true, mInAir = false;
    Vec2 mPos{ 200.0f, kFloor };
    Vec2 mVel{ 0.0f, 0.0f };
};

int main(int, char**)
{
    Game game;
    if (game.Initialize()) game.RunLoop();
    SDL_Quit();
    return 0;
}
