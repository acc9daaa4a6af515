#include "input.h"

#define MOST_CHANGES 12

uint8_t take_byte(Input *input) {
    if (input->left == 0) {
        return 0;
    }
    input->left--;
    return *input->bytes++;
}

static double take_bits(Input *input) {
    union {
        uint8_t bytes[sizeof(double)];
        double number;
    } raw;
    for (size_t i = 0; i < sizeof raw.bytes; i++) {
        raw.bytes[i] = take_byte(input);
    }
    return raw.number;
}

double take_number(Input *input) {
    static const double edges[] = {
        0,   -0.0,     JUMP_ARC_SMALLEST, JUMP_ARC_LARGEST, -JUMP_ARC_LARGEST, DBL_TRUE_MIN, 90,
        -90, INFINITY, JUMP_ARC_UNSET,    DBL_MIN,          1 - DBL_EPSILON,   NAN,
    };
    uint8_t kind = take_byte(input) % 8;
    double byte = take_byte(input);
    switch (kind) {
    case 0:
        return fmod(byte + 1, 5); /* choices and switches */
    case 1:
        return byte;
    case 2:
        return byte / 256;
    case 3:
        return (byte - 32) / 16;
    case 4:
    case 5:
        return pow(10, fmod(byte, 63) - 31);
    case 6:
        return edges[(size_t)byte % (sizeof edges / sizeof *edges)];
    default:
        return take_bits(input);
    }
}

void take_options(Input *input, const OptionTable *table, void *options) {
    for (int changes = take_byte(input) % (MOST_CHANGES + 1); changes > 0; changes--) {
        const Option *row = &table->rows[take_byte(input) % table->count];
        *field_at(options, row->offset) = take_number(input);
    }
}
