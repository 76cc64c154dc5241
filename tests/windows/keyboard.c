/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A keyboard layout for the tests' Wine, which has none. Without one, GTK has no letter or digit
 * shortcuts. The tables are those of Windows' kbd.h, as far as GTK reads them. */
#include <stdint.h>

#define KEY_SHIFT 0x10
#define KEY_CONTROL 0x11
#define KEY_ALT 0x12
#define NO_COLUMN 0x0F

typedef struct
{
  uint8_t key;
  uint8_t attributes;
  uint16_t characters[2];
} Key;

static Key keys[64] = {
  { ' ', 0, { ' ', ' ' } },  { 0xBB, 0, { '=', '+' } }, { 0xBD, 0, { '-', '_' } },
  { 0xBE, 0, { '.', '>' } }, { 0xBF, 0, { '/', '?' } },
};

static const uint8_t modifier_bits[] = { KEY_SHIFT, 1, KEY_CONTROL, 2, KEY_ALT, 4, 0, 0 };
static const struct
{
  const uint8_t *bits;
  uint16_t most_bits;
  uint8_t columns[3];
} modifiers = { modifier_bits, 2, { 0, 1, NO_COLUMN } };
static const struct
{
  const Key *keys;
  uint8_t n_columns;
  uint8_t size;
} key_tables[2] = { { keys, 2, sizeof (Key) } };
static const void *const layout[16] = { &modifiers, key_tables };

__declspec(dllexport) const void *KbdLayerDescriptor (void); // NOLINT(misc-use-internal-linkage)

const void *
KbdLayerDescriptor (void)
{
  Key *next = keys + 5;

  for (int key = '0'; key <= '9'; key++)
    *next++ = (Key){ key, 0, { key, ")!@#$%^&*("[key - '0'] } };
  for (int key = 'A'; key <= 'Z'; key++)
    *next++ = (Key){ key, 1, { key - 'A' + 'a', key } };
  return (const void *) layout;
}
