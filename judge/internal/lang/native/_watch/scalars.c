#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "memory.h"
#include "values.h"

enum { BOOLEAN = 2, FLOATING = 4, SIGNED, SIGNED_CHARACTER, UNSIGNED, UNSIGNED_CHARACTER, UNICODE = 0x10 };

// An int8_t or an unsigned char is more often a number.
bool is_character(const Entry *type) {
  type = underlying(type);
  return !is_rust && type && type->tag == TAG_BASE && !strcmp(type->name, "char");
}

static void write_integer(uintptr_t address, size_t size, bool is_signed) {
  bool is_negative = is_signed && ((const int8_t *)address)[size - 1] < 0;
  unsigned __int128 number = is_negative ? -1 : 0;
  memcpy(&number, (const void *)address, size);
  if (is_negative) number = -number;
  char digits[48], *start = digits + sizeof digits;
  *--start = 0;
  do {
    *--start = '0' + number % 10;
    number /= 10;
  } while (number);
  if (is_negative) *--start = '-';
  write_text(start);
}

// It takes the fewest digits that give the number back.
static void write_floating(uintptr_t address, size_t size) {
  union {
    float single;
    double twice;
    long double extended;
  } stored;
  memcpy(&stored, (const void *)address, size);
  bool is_single = size == sizeof(float);
  double number = is_single ? stored.single : size == sizeof(double) ? stored.twice : (double)stored.extended;
  char text[40];
  for (int digits = is_single ? 6 : 15; digits <= 17; digits++) {
    snprintf(text, sizeof text, "%.*g", digits, number);
    if ((is_single ? strtof(text, NULL) : strtod(text, NULL)) == number) break;
  }
  write_text(text);
}

static void write_character(uint32_t code, bool is_unicode) {
  static const char escaped[] = "\n\t\r\\'", letters[] = "ntr\\'";
  const char *escape = code && code < 0x80 ? strchr(escaped, code) : NULL;
  char text[16] = "'";
  if (escape || !code) {
    snprintf(text, sizeof text, "'\\%c'", code ? letters[escape - escaped] : '0');
  } else if (code >= ' ' && code < 0x7f) {
    snprintf(text, sizeof text, "'%c'", (int)code);
  } else if (!is_unicode || code < 0xa0 || code > 0x10ffff) {
    snprintf(text, sizeof text, "'\\x%02" PRIx32 "'", code);
  } else {
    // UTF-8.
    int length = code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (int i = length; i > 1; i--, code >>= 6) text[i] = 0x80 | (code & 0x3f);
    text[1] = (0xf00 >> length) | code;
    text[length + 1] = '\'';
  }
  write_text(text);
}

static void write_enum(const Entry *type, uintptr_t address) {
  uint64_t number = number_at(address, type->size);
  EACH_CHILD(choice, type) {
    if (choice->tag != TAG_ENUMERATOR || memcmp(&choice->number.number, &number, type->size)) continue;
    write_text(choice->name);
    return;
  }
  write_integer(address, type->size, true);
}

bool write_scalar(const Entry *type, uintptr_t address) {
  size_t size = type->size;
  if (size == 0 || size > sizeof(__int128)) return false;
  if (type->tag == TAG_ENUM && size <= sizeof(uint64_t)) {
    write_enum(type, address);
    return true;
  }
  if (type->tag != TAG_BASE) return false;
  if (type->encoding == FLOATING) {
    write_floating(address, size);
  } else if (type->encoding == BOOLEAN && number_at(address, size) <= 1) {
    write_text(number_at(address, size) ? "true" : "false");
  } else if (type->encoding == UNICODE || is_character(type)) {
    write_character(number_at(address, size), type->encoding == UNICODE);
  } else {
    write_integer(address, size, type->encoding == SIGNED || type->encoding == SIGNED_CHARACTER);
  }
  return true;
}
