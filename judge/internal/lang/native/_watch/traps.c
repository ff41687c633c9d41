#define _GNU_SOURCE
#include "traps.h"

#include <errno.h>
#include <sched.h>
#include <signal.h>
#include <string.h>

#ifdef __x86_64__
typedef uint8_t Instruction;
static const Instruction trap = 0xcc;
enum { TRAP_LENGTH = 1, TRAP_FLAG = 0x100 };
#define PROGRAM_COUNTER(context) ((context)->uc_mcontext.gregs[REG_RIP])

Registers registers_of(const ucontext_t *context) {
  static const int places[REGISTER_COUNT] = {
      REG_RAX, REG_RDX, REG_RCX, REG_RBX, REG_RSI, REG_RDI, REG_RBP, REG_RSP,
      REG_R8,  REG_R9,  REG_R10, REG_R11, REG_R12, REG_R13, REG_R14, REG_R15,
  };
  Registers registers;
  for (int i = 0; i < REGISTER_COUNT; i++) registers.numbered[i] = context->uc_mcontext.gregs[places[i]];
  return registers;
}

static void trap_after_one_instruction(ucontext_t *context, bool on) {
  greg_t *flags = &context->uc_mcontext.gregs[REG_EFL];
  *flags = on ? *flags | TRAP_FLAG : *flags & ~TRAP_FLAG;
}
#else
typedef uint32_t Instruction;
static const Instruction trap = 0xd4200000;
// The counter stays at a trap.
enum { TRAP_LENGTH = 0 };
#define PROGRAM_COUNTER(context) ((context)->uc_mcontext.pc)

Registers registers_of(const ucontext_t *context) {
  Registers registers;
  memcpy(registers.numbered, context->uc_mcontext.regs, sizeof context->uc_mcontext.regs);
  registers.numbered[STACK_POINTER] = context->uc_mcontext.sp;
  return registers;
}

// Only a debugger can ask this of ARM64. A trap is put back at the next one, which a loop of one row never reaches.
static void trap_after_one_instruction(ucontext_t *context, bool on) { (void)context, (void)on; }
#endif

static bool (*visit)(Row *, const ucontext_t *);
static struct sigaction crash_handler;
// What the traps replaced, for each row.
static struct {
  bool has_had_trap;
  Instruction instruction;
} *originals;
static const Row *to_put_back;

static void patch(const Row *row, Instruction instruction) {
  char *code = (char *)row->address;
  memcpy(code, &instruction, sizeof instruction);
  __builtin___clear_cache(code, code + sizeof instruction);
}

void set_trap(const Row *row) {
  if (originals[row - rows].has_had_trap) return;
  originals[row - rows].has_had_trap = true;
  originals[row - rows].instruction = *(Instruction *)row->address;
  patch(row, trap);
}

// Is false for a signal that is the solution's own doing.
static bool answer(const siginfo_t *info, ucontext_t *context) {
  if (to_put_back) patch(to_put_back, trap);
  to_put_back = NULL;
  trap_after_one_instruction(context, false);
  if (info->si_code == TRAP_TRACE) return true;

  uintptr_t address = PROGRAM_COUNTER(context) - TRAP_LENGTH;
  Row *row = row_at(address);
  if (!row || row->address != address || !originals[row - rows].has_had_trap) return false;
  if (originals[row - rows].instruction == trap) return false;
  PROGRAM_COUNTER(context) = address;
  patch(row, originals[row - rows].instruction);
  if (visit(row, context)) {
    to_put_back = row;
    trap_after_one_instruction(context, true);
  }
  return true;
}

static void on_trap(int number, siginfo_t *info, void *context) {
  static bool busy;
  int solutions_errno = errno;
  while (__atomic_test_and_set(&busy, __ATOMIC_ACQUIRE)) sched_yield();
  bool answered = answer(info, context);
  __atomic_clear(&busy, __ATOMIC_RELEASE);
  errno = solutions_errno;
  if (!answered) crash_handler.sa_sigaction(number, info, context);
}

void catch_traps(bool (*visitor)(Row *, const ucontext_t *)) {
  visit = visitor;
  originals = reserve(row_count * sizeof *originals);
  sigaction(SIGTRAP, &(struct sigaction){.sa_sigaction = on_trap, .sa_flags = SA_SIGINFO}, &crash_handler);
}
