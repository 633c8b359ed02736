/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How the CPU time and the peak memory of each Minesweeper reader grow when the input is ten times
 * as large. Each run deals a square board and one with a tenth of its rows, and wins both, so a
 * replay has ten times the cells and about ten times the events. The program does not write AVF,
 * RMV or EVF, so this file does, with only the fields that a reader needs.
 *
 * The peak is that of resident memory, and includes the pages of code that a read touches, which
 * outweigh the data of a small file. So the memory that the document keeps is reported too. */

#include "mm-bench.h"
#include "mm-mines-format.h"
#include "mm-test-memory.h"
#include "mm-test-mines.h"

#define RUNS 5
#define GROWTH 10

/* The binary formats give a side one byte. */
#define BINARY_SIDE 250

/* How the pointer moves in a binary replay. */
#define CELL_PIXELS 16
#define MOTIONS_PER_CLICK 10
#define EVENT_INTERVAL_MS 10

typedef struct
{
  MmMouseEvent kind;
  int time_ms;
  int x;
  int y;
} Event;

typedef struct
{
  const char *name;
  int side;

  /* This is NULL if the program can write the format. */
  void (*write) (GByteArray *file, const MmLayout *layout, const GArray *events);
} Reader;

/* Returns the events of a pointer that goes straight to each move of @record and clicks. */
static GArray *
list_events (const MmRecord *record)
{
  GArray *events = g_array_new (FALSE, FALSE, sizeof (Event));
  Event event = { 0 };

  for (guint i = 0; i < record->moves->len; i++)
    {
      MmCell cell = g_array_index (record->moves, MmMove, i).cell;

      event.kind = MM_MOUSE_MOTION;
      for (int left = MOTIONS_PER_CLICK; left > 0; left--, event.time_ms += EVENT_INTERVAL_MS)
        {
          event.x += (cell.x * CELL_PIXELS + CELL_PIXELS / 2 - event.x) / left;
          event.y += (cell.y * CELL_PIXELS + CELL_PIXELS / 2 - event.y) / left;
          g_array_append_val (events, event);
        }

      event.kind = MM_MOUSE_LEFT_PRESS;
      g_array_append_val (events, event);
      event.kind = MM_MOUSE_LEFT_RELEASE;
      g_array_append_val (events, event);
    }

  return events;
}

/* Appends the low @n_bytes of @number, the highest first. */
static void
put (GByteArray *file, int n_bytes, guint number)
{
  for (int i = n_bytes - 1; i >= 0; i--)
    g_byte_array_append (file, &(guint8){ number >> 8 * i }, 1);
}

static void
put_zeros (GByteArray *file, int n_bytes)
{
  for (int i = 0; i < n_bytes; i++)
    put (file, 1, 0);
}

static void
put_text (GByteArray *file, const char *text)
{
  g_byte_array_append (file, (const guint8 *) text, strlen (text));
}

static void
write_avf (GByteArray *file, const MmLayout *layout, const GArray *events)
{
  static const guint8 codes[] = {
    [MM_MOUSE_MOTION] = 1, [MM_MOUSE_LEFT_PRESS] = 3, [MM_MOUSE_LEFT_RELEASE] = 5
  };
  MmBoardSize size = layout->size;

  put (file, 1, 52); /* the version */
  put_zeros (file, 4);
  put (file, 1, 6); /* a custom level */
  put (file, 1, size.width - 1);
  put (file, 1, size.height - 1);
  put (file, 2, size.mines);
  for (int i = 0; i < size.width * size.height; i++)
    if (layout->cells[i] == MM_LAYOUT_MINE)
      put (file, 2, (i / size.width + 1) << 8 | (i % size.width + 1));
  put_zeros (file, 2);
  put_text (file, "[3|]");

  for (guint i = 0; i < events->len; i++)
    {
      Event event = g_array_index (events, Event, i);
      int second = event.time_ms / 1000 + 1;
      guint8 bytes[] = { codes[event.kind],         event.x >> 8, second,      event.x,
                         event.time_ms % 1000 / 10, event.y >> 8, second >> 8, event.y };

      g_byte_array_append (file, bytes, sizeof bytes);
    }
  put_zeros (file, 8);
}

static void
write_rmv (GByteArray *file, const MmLayout *layout, const GArray *events)
{
  MmBoardSize size = layout->size;

  /* Of the sections' lengths, only those of the board and the events are not 0. */
  put_text (file, "*rmv");
  put (file, 2, 2); /* the version */
  put_zeros (file, 6 + 2 + 2);
  put (file, 2, 8 + 2 * size.mines);
  put_zeros (file, 2 + 2 + 2);
  put (file, 4, 9 * events->len + 1);
  put_zeros (file, 2);

  put_zeros (file, 4);
  put (file, 1, size.width);
  put (file, 1, size.height);
  put (file, 2, size.mines);
  for (int i = 0; i < size.width * size.height; i++)
    if (layout->cells[i] == MM_LAYOUT_MINE)
      put (file, 2, (i % size.width) << 8 | i / size.width);

  for (guint i = 0; i < events->len; i++)
    {
      Event event = g_array_index (events, Event, i);

      put (file, 1, 1 + event.kind);
      put (file, 3, event.time_ms);
      put_zeros (file, 1);
      put (file, 2, event.x);
      put (file, 2, event.y);
    }
  put (file, 1, 16); /* the game was won */
}

static void
write_evf (GByteArray *file, const MmLayout *layout, const GArray *events)
{
  g_autoptr (GBytes) mines = mm_layout_pack (layout);
  Event last = { 0 };

  put (file, 1, 4);    /* the version */
  put (file, 1, 0x80); /* the game was won */
  put_zeros (file, 1);
  put (file, 1, layout->size.height);
  put (file, 1, layout->size.width);
  put (file, 2, layout->size.mines);
  put (file, 1, CELL_PIXELS);
  put_zeros (file, 2 + 2 + 4);         /* the mode, the 3BV and the time */
  put_zeros (file, 2 + 8 + 8 + 4 + 2); /* the country, two moments, four strings and an id */
  g_byte_array_append (file, g_bytes_get_data (mines, NULL), g_bytes_get_size (mines));
  put_zeros (file, 2);

  for (guint i = 0; i < events->len; i++)
    {
      Event event = g_array_index (events, Event, i);

      put (file, 1, 1 + event.kind);
      put (file, 1, event.time_ms - last.time_ms);
      put (file, 2, event.x - last.x);
      put (file, 2, event.y - last.y);
      last = event;
    }
  put_zeros (file, 1);
}

static const Reader readers[] = {
  { "text", MM_BOARD_MAX_SIDE },     { "mine", MM_BOARD_MAX_SIDE },
  { "rawvf", MM_BOARD_MAX_SIDE },    { "mbf", BINARY_SIDE },
  { "avf", BINARY_SIDE, write_avf }, { "rmv", BINARY_SIDE, write_rmv },
  { "evf", BINARY_SIDE, write_evf },
};

static GBytes *
write_game (const Reader *reader, MmRecord *record)
{
  g_autoptr (GArray) events = NULL;
  GByteArray *file;

  if (reader->write == NULL)
    return mm_mines_document_write (&(MmMinesDocument){ NULL, record->layout, record },
                                    mm_mines_format_find (reader->name), NULL);

  events = list_events (record);
  file = g_byte_array_new ();
  reader->write (file, record->layout, events);

  return g_byte_array_free_to_bytes (file);
}

/* Returns the file of a won game with @n_rows, and checks that @reader reads all of it. */
static GBytes *
create_file (const Reader *reader, int n_rows, guint64 seed)
{
  MmGameSetup setup = { { reader->side, n_rows, reader->side * n_rows / 6 }, MM_RULE_OPENING };
  g_autoptr (MmGame) game = mm_game_new (&setup, seed);
  g_autoptr (MmMinesDocument) document = NULL;
  g_autoptr (GError) error = NULL;
  const MmRecord *record;
  GBytes *bytes;

  mm_game_play (game, MM_MOVE_REVEAL, (MmCell){ 0, 0 });
  mm_test_clear_rows (game, n_rows);
  record = mm_game_get_record (game);
  bytes = write_game (reader, (MmRecord *) record);

  document = mm_mines_document_read (bytes, &error);
  g_assert_no_error (error);
  g_assert_cmpstr (document->format->name, ==, reader->name);
  if (document->record != NULL)
    g_assert_cmpuint (document->record->moves->len, ==, record->moves->len);

  return bytes;
}

static void
read_once (gpointer bytes)
{
  mm_mines_document_free (mm_mines_document_read (bytes, NULL));
}

static double
measure_kept_bytes (GBytes *bytes)
{
  double before = mm_test_get_allocated_bytes ();
  g_autoptr (MmMinesDocument) document = mm_mines_document_read (bytes, NULL);

  g_assert_nonnull (document);
  return mm_test_get_allocated_bytes () - before;
}

/* Returns the mean time of @n_reads. */
static double
time_reads (GBytes *bytes, int n_reads)
{
  double start = mm_bench_get_cpu_ms ();

  for (int i = 0; i < n_reads; i++)
    read_once (bytes);

  return (mm_bench_get_cpu_ms () - start) / n_reads;
}

static void
measure (const Reader *reader)
{
  double times[RUNS];
  double peaks[RUNS];
  double input_growth[RUNS];
  double time_growth[RUNS];
  double peak_growth[RUNS];
  double kept_growth[RUNS];

  for (int run = 0; run < RUNS; run++)
    {
      g_autoptr (GBytes) small = create_file (reader, reader->side / GROWTH, 1 + run);
      g_autoptr (GBytes) large = create_file (reader, reader->side, 1 + run);
      double small_time = time_reads (small, GROWTH);
      double peak;

      times[run] = time_reads (large, 1);
      peak = mm_test_measure_peak (read_once, large);
      peaks[run] = peak / 1e6;
      input_growth[run] = (double) g_bytes_get_size (large) / (double) g_bytes_get_size (small);
      time_growth[run] = times[run] / small_time;
      peak_growth[run] = peak / mm_test_measure_peak (read_once, small);
      kept_growth[run] = measure_kept_bytes (large) / measure_kept_bytes (small);
    }

  mm_bench_report (times, RUNS, "%s-ms", reader->name);
  mm_bench_report (peaks, RUNS, "%s-peak-mb", reader->name);
  mm_bench_report (input_growth, RUNS, "%s-input-growth", reader->name);
  mm_bench_report (time_growth, RUNS, "%s-time-growth", reader->name);
  mm_bench_report (peak_growth, RUNS, "%s-peak-memory-growth", reader->name);
  mm_bench_report (kept_growth, RUNS, "%s-kept-memory-growth", reader->name);
}

int
main (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (readers); i++)
    measure (&readers[i]);

  return 0;
}
