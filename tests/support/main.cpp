#include <SDL_stdinc.h>
#include <gmock/gmock.h>

int main(int argc, char** argv) {
    // Property tests repeat exactly, and windows are real but unseen, unless the environment says otherwise.
    SDL_setenv("RC_PARAMS", "seed=1 max_success=100", 0);
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", 0);
    testing::InitGoogleMock(&argc, argv);
    return RUN_ALL_TESTS();
}
