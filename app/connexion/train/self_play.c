#include "connexion/train/self_play.h"

#include <math.h>
#include <string.h>

/* TD(lambda): how much of a target comes from later in the game rather than the next position. */
static const float LAMBDA = 0.75F;
/* Points of noise when choosing the moves to try, so that ratings which are too low get mended. */
static const float TRIAL_NOISE = 1.5F;

typedef struct {
    uint8_t bag[TESSERA_CX_BAG_SIZE], hand[TESSERA_CX_HAND_SIZE];
    int drawn;
} Player;

static void draw_tile(View *view, int seat, Player *player, int freed_place) {
    if (player->drawn == TESSERA_CX_BAG_SIZE) return;
    memmove(player->hand + 1, player->hand, (size_t)freed_place);
    player->hand[0] = player->bag[player->drawn++];
    if (view->hidden[seat]) view_reveal(view, seat, player->hand[0]);
}

static View deal_game(Player players[2], Random *random) {
    View view = {.empty = ~(TesseraCxCells)0};
    for (int seat = 0; seat < 2; seat++) {
        Player *player = &players[seat];
        *player = (Player){0};
        for (int i = 0; i < TESSERA_CX_BAG_SIZE; i++) {
            player->bag[i] = (uint8_t)(i / 2);
            view.pool[seat] += stock_of_tile(i / 2);
        }
        random_shuffle(random, player->bag, sizeof player->bag);
        view.hidden[seat] = TESSERA_CX_HAND_SIZE;
        view.bag_size[seat] = TESSERA_CX_BAG_SIZE - TESSERA_CX_HAND_SIZE;
        for (int i = 0; i < TESSERA_CX_HAND_SIZE; i++)
            draw_tile(&view, seat, player, i);
    }
    return view;
}

/* The best-rated move, and a sample of the others that favours the better rated. */
static int choose_trials(const Tree *tree, Random *random, int trials[RATED_MOVES]) {
    float keys[RATED_MOVES];
    int count = 0;
    for (int index = 0; index < tree->root_moves; index++) {
        float gumbel = -logf(-logf((float)random_fraction(random) * 0.9999F + 1e-6F));
        float key = index == 0 ? INFINITY : tree->nodes[index].value + TRIAL_NOISE * gumbel;
        if (count == RATED_MOVES && key <= keys[count - 1]) continue;
        int place = count < RATED_MOVES ? count++ : count - 1;
        for (; place > 0 && keys[place - 1] < key; place--) {
            keys[place] = keys[place - 1];
            trials[place] = trials[place - 1];
        }
        keys[place] = key;
        trials[place] = index;
    }
    return count;
}

/* Fills in the sample's moves, and its target with the network's present opinion. */
static TesseraCxMove search_sample(Tree *tree, int visits, Random *random, Sample *sample) {
    int trials[RATED_MOVES] = {0};
    tsr_tree_start(tree, &sample->view, random_start(random_next(random), 0));
    sample->move_count = (uint8_t)choose_trials(tree, random, trials);
    for (int i = 0; i < sample->move_count; i++)
        tsr_tree_visit(tree, trials[i]);
    while (tree->visits < (uint32_t)visits)
        tsr_tree_visit(tree, tsr_tree_pick(tree));
    for (int i = 0; i < sample->move_count; i++) {
        sample->moves[i] = tree->nodes[trials[i]].move;
        sample->move_leads[i] = tree->nodes[trials[i]].value;
    }
    const Node *best = &tree->nodes[tsr_tree_best(tree)];
    sample->target = tree->root_evaluation;
    sample->searched_lead = best->value;
    /* An opening played at random now and then keeps the games varied. */
    bool wander = sample->view.ply < 8 && random_below(random, 8) == 0;
    if (wander) best = &tree->nodes[trials[random_below(random, sample->move_count)]];
    sample->given_up = sample->searched_lead - best->value;
    return best->move;
}

static void set_targets(Sample *samples, const View *end) {
    int first_lead = view_lead(end);
    Evaluation later = {.lead = (float)first_lead};
    for (int plane = 0; plane < PLANES; plane++)
        later.planes[plane] = (float)plane_points(end->planes[plane]);
    for (int ply = TESSERA_CX_CELLS - 1; ply >= 0; ply--) {
        Sample *sample = &samples[ply];
        int lead = ply & 1 ? -first_lead : first_lead;
        sample->result = (float)certain_win_chance(lead);
        later.lead =
            LAMBDA * (sample->given_up - later.lead) + (1 - LAMBDA) * sample->searched_lead;
        sample->target.lead = later.lead;
        for (int plane = 0; plane < PLANES; plane++) {
            float opinion = sample->target.planes[plane];
            sample->target.planes[plane] = later.planes[plane];
            later.planes[plane] = LAMBDA * later.planes[plane] + (1 - LAMBDA) * opinion;
        }
    }
}

void self_play_game(Tree *tree, int visits, Random random, Sample samples[TESSERA_CX_CELLS]) {
    Player players[2];
    View view = deal_game(players, &random);
    for (Sample *sample = samples; view.empty; sample++) {
        int seat = view.ply & 1, place = 0;
        sample->view = view;
        for (int i = 0; i < 2; i++)
            memcpy(sample->hands[i], players[i].hand, TESSERA_CX_HAND_SIZE);
        TesseraCxMove move = search_sample(tree, visits, &random, sample);
        view_play(&view, move);
        for (int i = 0; i < TESSERA_CX_HAND_SIZE; i++)
            place = players[seat].hand[i] == move.tile ? i : place;
        draw_tile(&view, seat, &players[seat], place);
    }
    set_targets(samples, &view);
}

void sample_hide_draws(Sample *sample, Random *random) {
    static const uint8_t depths[] = {0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 9, 10};
    View *view = &sample->view;
    int depth = min_int(depths[random_below(random, sizeof depths)], view->ply);
    for (int side = 0; side < 2; side++) {
        int seat = (view->ply & 1) ^ side, count = (depth + side) / 2;
        if (view->bag_size[seat] == 0) continue;
        /* The line may have played one of the tiles that it drew. */
        if (count > 1 && random_below(random, 3) == 0) count--;
        for (int i = 0; i < count; i++)
            view_hide(view, seat, sample->hands[seat][i]);
    }
}
