#define _GNU_SOURCE
#include "program.h"

#include <fcntl.h>
#include <link.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

uintptr_t load_bias;

static const uint8_t *image;
static uintptr_t code_start, code_end;
// The first is the name of the solution's file, so that the others have their own numbers.
static const char **lines;
static int line_count;

void *reserve(size_t size) {
  void *memory = mmap(NULL, size + 1, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (memory == MAP_FAILED) _exit(1);
  return memory;
}

void observe(const char *text, size_t size) {
  ssize_t written = write(OBSERVATION_FD, text, size);
  (void)written;  // A solution that closed the descriptor runs on unobserved.
}

bool starts_with(const char *text, const char *prefix) { return !strncmp(text, prefix, strlen(prefix)); }

uint64_t read_fixed(Cursor *cursor, int size) {
  uint64_t number = 0;
  memcpy(&number, cursor->at, size);
  cursor->at += size;
  return number;
}

uint64_t read_unsigned(Cursor *cursor) {
  uint64_t number = 0;
  for (int shift = 0;; shift += 7) {
    uint8_t byte = *cursor->at++;
    if (shift < 64) number |= (uint64_t)(byte & 0x7f) << shift;
    if (byte < 0x80) return number;
  }
}

int64_t read_signed(Cursor *cursor) {
  const uint8_t *start = cursor->at;
  uint64_t number = read_unsigned(cursor);
  size_t bits = 7 * (cursor->at - start);
  return bits < 64 && cursor->at[-1] & 0x40 ? number | ~(uint64_t)0 << bits : number;
}

const char *read_string(Cursor *cursor) {
  const char *text = (const char *)cursor->at;
  cursor->at += strlen(text) + 1;
  return text;
}

Cursor read_block(Cursor *cursor, size_t size) {
  cursor->at += size;
  return (Cursor){cursor->at - size, cursor->at};
}

static void *map_file(const char *path, size_t *size) {
  int file = open(path, O_RDONLY);
  *size = lseek(file, 0, SEEK_END);
  void *content = mmap(NULL, *size, PROT_READ | PROT_WRITE, MAP_PRIVATE, file, 0);
  if (content == MAP_FAILED) _exit(1);
  close(file);
  return content;
}

static int find_code(struct dl_phdr_info *program, size_t size, void *unused) {
  (void)size, (void)unused;
  load_bias = program->dlpi_addr;
  for (int i = 0; i < program->dlpi_phnum; i++) {
    const ElfW(Phdr) *segment = &program->dlpi_phdr[i];
    if (segment->p_type != PT_LOAD || !(segment->p_flags & PF_X)) continue;
    code_start = load_bias + segment->p_vaddr;
    code_end = code_start + segment->p_memsz;
  }
  return 1;  // The program comes first.
}

// The recipe leaves this file beside the program. It ends with a newline.
static void read_source(void) {
  size_t size;
  char *text = map_file("/box/watched", &size);
  lines = reserve(size * sizeof *lines);
  for (char *end = text + size, *newline; text < end; text = newline + 1) {
    newline = memchr(text, '\n', end - text);
    *newline = 0;
    lines[line_count++] = text;
  }
}

void open_program(void) {
  size_t size;
  image = map_file("/proc/self/exe", &size);
  read_source();
  dl_iterate_phdr(find_code, NULL);
  uintptr_t first_page = code_start & -(uintptr_t)getpagesize();
  if (mprotect((void *)first_page, code_end - first_page, PROT_READ | PROT_WRITE | PROT_EXEC)) _exit(1);
}

Cursor section(const char *name) {
  const ElfW(Ehdr) *header = (const void *)image;
  const ElfW(Shdr) *sections = (const void *)(image + header->e_shoff);
  const char *names = (const char *)image + sections[header->e_shstrndx].sh_offset;
  for (int i = 0; i < header->e_shnum; i++) {
    const uint8_t *start = image + sections[i].sh_offset;
    if (!strcmp(names + sections[i].sh_name, name)) return (Cursor){start, start + sections[i].sh_size};
  }
  return (Cursor){0};
}

// Code that the linker left out has the address 0.
bool is_code(uintptr_t address) { return address >= code_start && address < code_end && address != load_bias; }

static const char *after(const char *text, const char *prefix) {
  return starts_with(text, prefix) ? text + strlen(prefix) : text;
}

bool is_own_file(const char *folder, const char *name) {
  const char *own = lines[0];
  folder = after(after(after(folder, "/box"), "."), "/");
  if (*folder) {
    size_t length = strlen(folder);
    if (strncmp(own, folder, length) || own[length] != '/') return false;
    own += length + 1;
  }
  return !strcmp(after(after(name, "/box/"), "./"), own);
}

const char *source_line(int line) { return line > 0 && line < line_count ? lines[line] : ""; }

int last_source_line(void) { return line_count - 1; }

// A comment may follow.
static bool has_only(int line, char bracket, const char *others) {
  const char *text = source_line(line);
  text += strspn(text, " \t");
  if (*text != bracket) return false;
  text += strspn(text, others);
  return !*text || *text == '/';
}

bool only_closes(int line) { return has_only(line, '}', "}),; \t\r"); }

bool only_opens(int line) { return has_only(line, '{', "{ \t\r"); }
