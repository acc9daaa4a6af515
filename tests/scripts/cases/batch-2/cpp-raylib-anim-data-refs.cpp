#include "raylib.h"

struct AnimData
{
    Rectangle rec;
    Vector2 pos;
    int frame;
    float runningTime;
};

bool isOnGround(const AnimData& data, int floorY)
{
    return data.pos.y >= floorY - data.rec.height;
}

void animate(AnimData& data, float dT, int frames)
{
    data.runningTime += dT;
    if (data.runningTime < 1.0 / 12.0) return;
    data.runningTime = 0.0;
    data.frame = (data.frame + 1) % frames;
    data.rec.x = data.frame * data.rec.width;
}

// velocity Verlet, exact when the acceleration is constant
void integrate(float& position, float& velocity, float acceleration, float dT)
{
    const float next{velocity + acceleration * dT};
    position += 0.5f * (velocity + next) * dT;
    velocity = next;
}

int main()
{
    const int windowSize[2]{640, 400};
    InitWindow(windowSize[0], windowSize[1], "Wizard Dash");

    const int gravity{1'200};   // (pixels/s)/s
    const int jumpVel{-560};    // pixels/s

    Texture2D sheet = LoadTexture("textures/wizard.png");
    AnimData wizard{{0, 0, 48, 64}, {200, 336}, 0, 0};
    float velocity{};
    float bgX{};

    SetTargetFPS(60);
    while (!WindowShouldClose())
    {
        const float dT{GetFrameTime()};
        BeginDrawing();
        ClearBackground(WHITE);

        bgX -= 40 * dT;
        if (bgX <= -windowSize[0]) bgX = 0;

        if (IsKeyPressed(KEY_W) && isOnGround(wizard, windowSize[1]))
        {
            velocity += jumpVel;
        }
        integrate(wizard.pos.y, velocity, gravity, dT);

        if (isOnGround(wizard, windowSize[1]))
        {
            wizard.pos.y = windowSize[1] - wizard.rec.height;
            velocity = 0;
            animate(wizard, dT, 6);
        }

        DrawTextureRec(sheet, wizard.rec, wizard.pos, WHITE);
        EndDrawing();
    }
    UnloadTexture(sheet);
    CloseWindow();
}
