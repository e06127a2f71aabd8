// The game itself: an arrow that walks, turns and jumps. It knows nothing of input.
#pragma once

#include <math.h>
#include <stdio.h>
#include <tiller/tiller.h>

typedef struct Hero {
    TillerVec2 place;
    float heading;   // In degrees, clockwise from up.
    float airborne;  // Seconds until it lands.
} Hero;

static inline TillerVec2 towards(TillerVec2 from, float degrees, float distance) {
    const float angle = degrees / 57.29578F;
    return (TillerVec2){from.x + (sinf(angle) * distance), from.y - (cosf(angle) * distance)};
}

static inline void hero_turn(Hero* hero, float degrees) {
    hero->heading += degrees;
}

static inline void hero_jump(Hero* hero) {
    hero->airborne = 0.4F;
    printf("jump at %.0f, %.0f, facing %.0f\n", hero->place.x, hero->place.y, hero->heading);
    fflush(stdout);
}

static inline void hero_walk(Hero* hero, TillerVec2 direction, float seconds) {
    hero->place = towards(hero->place, hero->heading, 200 * seconds * direction.y);
    hero->place = towards(hero->place, hero->heading + 90, 200 * seconds * direction.x);
    hero->airborne = fmaxf(0, hero->airborne - seconds);
}

static inline void hero_draw(const Hero* hero, TillerDrawList list) {
    const float radius = 24 + (400 * hero->airborne * (0.4F - hero->airborne));
    const TillerVec2 corners[] = {towards(hero->place, hero->heading, radius),
                                  towards(hero->place, hero->heading + 143, radius),
                                  towards(hero->place, hero->heading - 143, radius)};
    const TillerDrawCommand arrow = {
        .type = TILLER_DRAW_FILL, .color = {255, 184, 77, 255}, .points = corners, .point_count = 3};
    tiller_draw_list_add(list, &arrow);
}
