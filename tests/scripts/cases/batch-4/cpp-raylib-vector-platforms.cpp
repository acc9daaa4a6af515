#include <raylib.h>
#include <vector>
using namespace std;

class Player {
public:
    Rectangle box = {60, 300, 28, 40};
    Vector2 speed = {0, 0};
    bool canJump = false;
    int deaths = 0;

    void Update(const vector<Rectangle>& walls) {
        float delta = GetFrameTime();

        speed.x = 0;
        if (IsKeyDown(KEY_RIGHT)) speed.x = 250;
        if (IsKeyDown(KEY_LEFT)) speed.x = -250;
        box.x += speed.x * delta;

        if (IsKeyPressed(KEY_UP) && canJump) {
            speed.y = -jumpStrength;
            canJump = false;
        }
        if (IsKeyReleased(KEY_UP) && speed.y < -200) speed.y = -200;

        speed.y += gravity * delta;
        box.y += speed.y * delta;

        for (auto& wall : walls) {
            if (!CheckCollisionRecs(box, wall)) continue;
            if (speed.y > 0) {
                box.y = wall.y - box.height;
                canJump = true;
            } else {
                box.y = wall.y + wall.height;
            }
            speed.y = 0;
        }

        if (box.y > GetScreenHeight()) {   // fell in the pit
            box.x = 60;
            box.y = 300;
            deaths++;
        }
    }

private:
    const float gravity = 2400;
    const float jumpStrength = 780;
};

int main() {
    InitWindow(960, 540, "platformer test");
    SetTargetFPS(144);

    vector<Rectangle> walls;
    walls.push_back({0, 480, 400, 60});
    walls.push_back({520, 480, 440, 60});
    walls.push_back({380, 380, 150, 20});
    Player player;

    while (WindowShouldClose() == false) {
        player.Update(walls);

        BeginDrawing();
        ClearBackground(SKYBLUE);
        for (size_t i = 0; i < walls.size(); i++) DrawRectangleRec(walls[i], DARKGREEN);
        DrawRectangleRec(player.box, RED);
        DrawText(TextFormat("deaths: %d", player.deaths), 10, 10, 20, BLACK);
        EndDrawing();
    }
    CloseWindow();
    return 0;
}
