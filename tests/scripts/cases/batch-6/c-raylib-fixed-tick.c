#include <raylib.h>

static const float TICK = 1.0f/50.0f;
static float ballY = 380, ballVel = 0;
static bool jumpQueued = false;

void FixedTick(void)
{
    if (jumpQueued && ballY >= 380) ballVel = -13;
    jumpQueued = false;
    ballVel += 0.75f;
    ballY += ballVel;
    if (ballY > 380) {
        ballY = 380;
        ballVel = 0;
    }
}

int main(void)
{
    float acc = 0;
    InitWindow(640, 420, "ball");
    while (!WindowShouldClose())
    {
        if (IsKeyPressed(KEY_SPACE)) jumpQueued = true;
        acc += GetFrameTime();
        while (acc >= TICK) {
            FixedTick();
            acc -= TICK;
        }
        BeginDrawing();
        DrawCircle(320, (int)ballY, 20, ORANGE);
        EndDrawing();
    }
    return 0;
}
