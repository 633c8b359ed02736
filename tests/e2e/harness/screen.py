# SPDX-License-Identifier: GPL-3.0-or-later
"""A direct connection to the desktop's X server, for measuring. It tells when something is drawn,
reads pixels and moves the pointer, without the milliseconds that starting xdotool would take."""

import ctypes
import select
import socket
import struct

X11 = ctypes.CDLL('libX11.so.6')
DAMAGE = ctypes.CDLL('libXdamage.so.1')
TEST = ctypes.CDLL('libXtst.so.6')
ALL_PLANES = ctypes.c_ulong(-1)
Z_PIXMAP = 2
REPORT_RAW_RECTANGLES = 0
EVENT_BYTES = 192
DAMAGE_SIZE_OFFSET = struct.calcsize('iLiPLLiiL2h')  # of the area's width, in XDamageNotifyEvent


class Image(ctypes.Structure):
    """The first fields of Xlib's XImage."""
    _fields_ = [('width', ctypes.c_int), ('height', ctypes.c_int), ('xoffset', ctypes.c_int),
                ('format', ctypes.c_int), ('data', ctypes.c_void_p)]


X11.XOpenDisplay.restype = ctypes.c_void_p
X11.XDefaultRootWindow.restype = ctypes.c_ulong
X11.XGetImage.restype = ctypes.POINTER(Image)


class Screen:
    """A context manager. Positions are those on the screen, and buttons are numbered as in X."""

    def __init__(self, desktop):
        self._display = ctypes.c_void_p(X11.XOpenDisplay(desktop.env['DISPLAY'].encode()))
        self._root = ctypes.c_ulong(X11.XDefaultRootWindow(self._display))
        self._connection = X11.XConnectionNumber(self._display)
        DAMAGE.XDamageCreate(self._display, self._root, REPORT_RAW_RECTANGLES)
        self.forget_drawing()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        X11.XCloseDisplay(self._display)

    @property
    def server_pid(self):
        with socket.fromfd(self._connection, socket.AF_UNIX, socket.SOCK_STREAM) as connection:
            peer = connection.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12)
        return struct.unpack('3i', peer)[0]

    def forget_drawing(self):
        """Makes wait_for_drawing() ignore what has been drawn so far."""
        X11.XSync(self._display, True)

    def wait_for_drawing(self, seconds):
        """Returns how many pixels have been drawn since the last call, as soon as any have, or else
        0 after `seconds`."""
        if not X11.XPending(self._display):
            select.select([self._connection], [], [], seconds)
        pixels = 0
        event = ctypes.create_string_buffer(EVENT_BYTES)
        for _ in range(X11.XPending(self._display)):
            X11.XNextEvent(self._display, event)
            width, height = struct.unpack_from('2H', event, DAMAGE_SIZE_OFFSET)
            pixels += width * height
        return pixels

    def read_pixels(self, x, y, width, height):
        """Returns four bytes a pixel."""
        image = X11.XGetImage(self._display, self._root, x, y, width, height, ALL_PLANES, Z_PIXMAP)
        pixels = ctypes.string_at(image.contents.data, 4 * width * height)
        X11.XDestroyImage(image)
        return pixels

    def move_pointer(self, x, y):
        TEST.XTestFakeMotionEvent(self._display, -1, x, y, ctypes.c_ulong(0))
        X11.XFlush(self._display)

    def set_button(self, button, is_down):
        TEST.XTestFakeButtonEvent(self._display, button, is_down, ctypes.c_ulong(0))
        X11.XFlush(self._display)

    def click(self, button):
        self.set_button(button, True)
        self.set_button(button, False)
