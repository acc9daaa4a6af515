#include <SDL.h>
#include <iostream>
using namespace std;

const int SCREEN_WIDTH = 640;
const int SCREEN_HEIGHT = 480;

class Hopper
{
    public:
        static const int SIZE = 24;

        Hopper();
        void handleEvent( SDL_Event& e );
        void move();

        float posX, posY;

    private:
        float velX, velY;
        bool canJump;
};

Hopper::Hopper()
{
    posX = 40;
    posY = 0;
    velX = velY = 0;
    canJump = false;
}

void Hopper::handleEvent( SDL_Event& e )
{
    if( e.type == SDL_KEYDOWN && e.key.repeat == 0 )
    {
        if( e.key.keysym.sym == SDLK_SPACE && canJump ) { velY = -12.5f; canJump = false; }
        if( e.key.keysym.sym == SDLK_RIGHT ) velX += 4;
    }
    else if( e.type == SDL_KEYUP )
    {
        //Cut the jump short
        if( e.key.keysym.sym == SDLK_SPACE && velY < 0 ) velY /= 2;
        if( e.key.keysym.sym == SDLK_RIGHT ) velX -= 4;
    }
}

void Hopper::move()
{
    posX += velX;
    velY += 0.55f;
    posY += velY;

    //If it went too far down
    if( posY + SIZE > SCREEN_HEIGHT )
    {
        posY = SCREEN_HEIGHT - SIZE;
        velY = 0;
        canJump = true;
    }
}

int main( int argc, char* args[] )
{
    if( SDL_Init( SDL_INIT_VIDEO ) < 0 ) cout << "SDL error: " << SDL_GetError() << endl;
    SDL_Window* window = SDL_CreateWindow( "Hopper", 50, 50, SCREEN_WIDTH, SCREEN_HEIGHT, SDL_WINDOW_SHOWN );
    SDL_Renderer* renderer = SDL_CreateRenderer( window, -1, SDL_RENDERER_ACCELERATED );

    Hopper hopper;
    SDL_Event e;
    bool quit = false;
    while( !quit )
    {
        while( SDL_PollEvent( &e ) != 0 )
        {
            if( e.type == SDL_QUIT ) quit = true;
            hopper.handleEvent( e );
        }
        hopper.move();

        SDL_RenderClear( renderer );
        SDL_FRect quad = { hopper.posX, hopper.posY, Hopper::SIZE, Hopper::SIZE };
        SDL_RenderFillRectF( renderer, &quad );
        SDL_RenderPresent( renderer );
        SDL_Delay( 16 );
    }
    SDL_Quit();
    return 0;
}
