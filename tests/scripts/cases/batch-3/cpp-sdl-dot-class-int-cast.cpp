#include <SDL.h>

const int SCREEN_WIDTH = 640;
const int SCREEN_HEIGHT = 480;

class Hero
{
    public:
        static const int SIZE = 32;

        Hero();
        void handleEvent( SDL_Event& e );
        void move( float timeStep );
        void render( SDL_Renderer* r ) { SDL_RenderFillRect( r, &mBox ); }

    private:
        SDL_Rect mBox;
        float mVelX, mVelY;
        bool mInAir;
};

Hero::Hero() : mBox{ 100, SCREEN_HEIGHT - SIZE, SIZE, SIZE }, mVelX( 0 ), mVelY( 0 ), mInAir( false ) {}

void Hero::handleEvent( SDL_Event& e )
{
    if( e.type == SDL_KEYDOWN && e.key.repeat == 0 )
    {
        switch( e.key.keysym.sym )
        {
            case SDLK_LEFT: mVelX = -240; break;
            case SDLK_RIGHT: mVelX = 240; break;
            case SDLK_SPACE:
                if( !mInAir ) { mVelY = -560.f; mInAir = true; }
                break;
        }
    }
    else if( e.type == SDL_KEYUP && e.key.keysym.sym != SDLK_SPACE ) mVelX = 0;
}

void Hero::move( float timeStep )
{
    mBox.x += static_cast<int>( mVelX * timeStep );
    if( !mInAir ) return;

    mBox.y += static_cast<int>( mVelY * timeStep );
    mVelY += 980.f * timeStep;

    //If the hero went through the floor
    if( mVelY > 0 && mBox.y + mBox.h >= SCREEN_HEIGHT )
    {
        mBox.y = SCREEN_HEIGHT - mBox.h;
        mInAir = false;
    }
}

int main( int argc, char* args[] )
{
    SDL_Init( SDL_INIT_VIDEO );
    SDL_Window* window = SDL_CreateWindow( "Jump", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, SCREEN_WIDTH, SCREEN_HEIGHT, SDL_WINDOW_SHOWN );
    SDL_Renderer* renderer = SDL_CreateRenderer( window, -1, SDL_RENDERER_PRESENTVSYNC );

    Hero hero;
    SDL_Event e;
    Uint32 startTicks = SDL_GetTicks();
    bool quit = false;
    while( !quit )
    {
        while( SDL_PollEvent( &e ) != 0 )
        {
            if( e.type == SDL_QUIT ) quit = true;
            hero.handleEvent( e );
        }
        hero.move( ( SDL_GetTicks() - startTicks ) / 1000.f );
        startTicks = SDL_GetTicks();

        SDL_RenderClear( renderer );
        hero.render( renderer );
        SDL_RenderPresent( renderer );
    }
    SDL_Quit();
    return 0;
}
