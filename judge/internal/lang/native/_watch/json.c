#include "json.h"

#include <string.h>

#include "memory.h"

// A string counts as a further value for so many bytes, which bounds the size of a step.
enum { BUFFER_SIZE = 4 << 20, BYTES_PER_VALUE = 16 };

Buffer *output;
long allowance;

void empty_buffer(Buffer *buffer) {
  if (!buffer->text) buffer->text = reserve(BUFFER_SIZE);
  buffer->size = 0;
}

void put_bytes(const char *bytes, size_t size) {
  if (size > BUFFER_SIZE - output->size) return;
  memcpy(output->text + output->size, bytes, size);
  output->size += size;
}

void put(const char *text) { put_bytes(text, strlen(text)); }

void put_number(int64_t number) {
  char digits[24], *start = digits + sizeof digits;
  uint64_t rest = number;
  do {
    *--start = '0' + rest % 10;
    rest /= 10;
  } while (rest);
  put_bytes(start, digits + sizeof digits - start);
}

void put_quoted(const char *text, size_t size) {
  put("\"");
  const char *plain = text, *end = text + size;
  for (; text < end; text++) {
    unsigned char byte = *text;
    if (byte >= ' ' && byte != '"' && byte != '\\') continue;
    put_bytes(plain, text - plain);
    put((char[]){'\\', 'u', '0', '0', '0' + byte / 16, "0123456789abcdef"[byte % 16], 0});
    plain = text + 1;
  }
  put_bytes(plain, end - plain);
  put("\"");
}

void separate(void) {
  if (output->size > 0 && !strchr("[{", output->text[output->size - 1])) put(",");
}

void put_type(const char *name) {
  put("\"type\":");
  put_quoted(name, strcspn(name, "<"));
}

void write_text(const char *text) {
  allowance--;
  put("{\"text\":");
  put_quoted(text, strlen(text));
  put("}");
}

void write_null(const char *spelling) {
  allowance--;
  put("{\"null\":true,\"text\":");
  put_quoted(spelling, strlen(spelling));
  put("}");
}

static const char unknown[] = "{\"text\":\"?\"}";

void write_unknown(void) {
  allowance--;
  put(unknown);
}

bool ends_with_unknown(void) {
  size_t size = strlen(unknown);
  return output->size >= size && !memcmp(output->text + output->size - size, unknown, size);
}

void write_string(uintptr_t address, size_t size) {
  const char *text = (const char *)address;
  // No rune has more bytes, and a length that was never set has no end.
  size_t most = size < 4 * MAX_TEXT_RUNES ? size : 4 * MAX_TEXT_RUNES, shown = 0;
  if (size > INT32_MAX || (size > 0 && (!is_readable(address, most) || block_around(address).is_freed))) {
    write_unknown();
    return;
  }
  for (int runes = 0; shown < most; shown++) {
    if ((text[shown] & 0xc0) != 0x80 && ++runes > MAX_TEXT_RUNES) break;
  }
  allowance -= 1 + shown / BYTES_PER_VALUE;
  put("{\"string\":");
  put_quoted(text, shown);
  if (shown < size) {
    put(",\"length\":");
    put_number(size);
  }
  put("}");
}

List open_list(const char *type, Arrangement arrangement, size_t length) {
  List list = {.length = length, .left = --allowance, .share = 1};
  while ((list.share + 1) * (list.share + 1) <= list.left) list.share++;
  if (length > 0 && list.left > 0 && (long)(list.left / length) > list.share) list.share = list.left / length;
  put("{");
  put_type(type);
  if (arrangement == UNORDERED) put(",\"unordered\":true");
  put(arrangement == ENTRIES ? ",\"entries\":[" : ",\"items\":[");
  return list;
}

bool next_item(List *list) {
  long used = list->written ? list->given - allowance : 0;
  list->left -= used;
  if (list->written == list->length || list->written == MAX_ITEMS || list->left <= 0 || list->left < used) {
    allowance = list->left;
    return false;
  }
  list->given = list->share < list->left ? list->share : list->left;
  allowance = list->given;
  if (list->written++) put(",");
  return true;
}

void close_list(const List *list) {
  put("]");
  if (list->written < list->length) {
    put(",\"length\":");
    put_number(list->length < INT32_MAX ? list->length : INT32_MAX);
  }
  put("}");
}

long open_variable(const char *name, bool is_last) {
  separate();
  put("{\"name\":");
  put_quoted(name, strlen(name));
  put(",\"value\":");
  long held_back = is_last || allowance < 0 ? 0 : allowance / 3;
  allowance -= held_back;
  return held_back;
}

void close_variable(long held_back) {
  put("}");
  allowance += held_back;
}
