/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Mends two things that GTK does on Wayland, as each window or popover is shown. Call it once.
 *
 * Only the main window gets the application's ID, by which the desktop finds its name and icon.
 * This gives the ID to dialogs too.
 *
 * A menu button's tooltip comes up over its open menu while the pointer rests on the button. This
 * turns the tooltip off for as long as the menu shows. */
void mm_wayland_windows_start (void);
