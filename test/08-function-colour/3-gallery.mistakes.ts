export default [
  {
    name: "takes an async function to be polite",
    edits: [
      ['import { onThread } from "../../kit/threads.ts";\n', ""],
      [
        'onThread<darkroom.Photo>(\n    darkroom.DARKROOM,\n    "shrink",\n    photo,\n    THUMBNAIL_SIZE,\n  )',
        "darkroom.shrink(photo, THUMBNAIL_SIZE)",
      ],
    ],
    caughtBy: "the heartbeat keeps going while a photo is published",
  },
  {
    name: "only puts the work off",
    edits: [
      ['import { onThread } from "../../kit/threads.ts";\n', ""],
      [
        'onThread<darkroom.Photo>(\n    darkroom.DARKROOM,\n    "shrink",\n    photo,\n    THUMBNAIL_SIZE,\n  )',
        "new Promise(setImmediate).then(() => darkroom.shrink(photo, THUMBNAIL_SIZE))",
      ],
    ],
    caughtBy: "the heartbeat keeps going while a photo is published",
    says: "A timer or a promise",
  },
  {
    name: "moves the wrong call",
    edits: [
      [
        'onThread<darkroom.Photo>(\n    darkroom.DARKROOM,\n    "shrink",\n    photo,\n    THUMBNAIL_SIZE,\n  )',
        "darkroom.shrink(photo, THUMBNAIL_SIZE)",
      ],
      ["darkroom.brightness(photo)", 'onThread(darkroom.DARKROOM, "brightness", photo)'],
    ],
    caughtBy: "the heartbeat keeps going while a photo is published",
    says: "You moved brightness, which never",
  },
  {
    name: "does not wait for the thread",
    edits: [["await onThread", "onThread"]],
    caughtBy: "saves a thumbnail, and then returns the caption",
    says: "You saved the promise of a thumbnail",
  },
  {
    name: "passes the function itself",
    edits: [['"shrink"', "darkroom.shrink"]],
    caughtBy: "saves a thumbnail, and then returns the caption",
    says: "You handed the thread a function",
  },
  {
    name: "names the module by a relative path",
    edits: [["darkroom.DARKROOM", '"../../kit/darkroom.ts"']],
    caughtBy: "saves a thumbnail, and then returns the caption",
    says: "The thread was not given",
  },
  {
    name: "names no export",
    edits: [['"shrink"', '"darkroom.shrink"']],
    caughtBy: "saves a thumbnail, and then returns the caption",
    says: "The library exports no function",
  },
  {
    name: "passes the arguments as an array",
    edits: [["    photo,\n    THUMBNAIL_SIZE,", "[photo, THUMBNAIL_SIZE],"]],
    caughtBy: "saves a thumbnail, and then returns the caption",
    says: "You passed the arguments as one",
  },
  {
    name: "swaps the arguments",
    edits: [["    photo,\n    THUMBNAIL_SIZE,", "THUMBNAIL_SIZE, photo,"]],
    caughtBy: "saves a thumbnail, and then returns the caption",
    says: "The first argument to shrink",
  },
  {
    name: "leaves out the size",
    edits: [["    photo,\n    THUMBNAIL_SIZE,", "photo,"]],
    caughtBy: "saves a thumbnail, and then returns the caption",
    says: "shrink was not given THUMBNAIL_SIZE",
  },
  {
    name: "saves the photo itself",
    edits: [[", thumbnail);", ", photo);"]],
    caughtBy: "saves a thumbnail, and then returns the caption",
    says: "You saved the photo at its full",
  },
  {
    name: "does not wait for the save",
    edits: [["await store.save", "store.save"]],
    caughtBy: "saves a thumbnail, and then returns the caption",
    says: "publish returned its caption before",
  },
  {
    name: "swallows the error",
    edits: [
      [
        'onThread<darkroom.Photo>(\n    darkroom.DARKROOM,\n    "shrink",\n    photo,\n    THUMBNAIL_SIZE,\n  )',
        'onThread<darkroom.Photo>(\n    darkroom.DARKROOM,\n    "shrink",\n    photo,\n    THUMBNAIL_SIZE,\n  ).catch(() => photo)',
      ],
    ],
    caughtBy: "passes on an error from a thread, however soon it comes",
    says: "The thread failed, and you went",
  },
  {
    name: "wraps the error",
    edits: [
      [
        'onThread<darkroom.Photo>(\n    darkroom.DARKROOM,\n    "shrink",\n    photo,\n    THUMBNAIL_SIZE,\n  )',
        'onThread<darkroom.Photo>(\n    darkroom.DARKROOM,\n    "shrink",\n    photo,\n    THUMBNAIL_SIZE,\n  ).catch(() => Promise.reject(new Error("no thumbnail")))',
      ],
    ],
    caughtBy: "passes on an error from a thread, however soon it comes",
    says: "rejected with a different error",
  },
  {
    name: "swallows a failed save",
    edits: [[", thumbnail);", ", thumbnail).catch(() => {});"]],
    caughtBy: "passes on an error from any step",
    says: "Saving failed, and publish resolved",
  },
  {
    name: "shrinks on both threads",
    edits: [
      ["  const thumbnail", "await darkroom.shrink(photo, THUMBNAIL_SIZE);\n  const thumbnail"],
    ],
    caughtBy: "the heartbeat keeps going while a photo is published",
    says: "You run shrink on a thread",
  },
  {
    name: "works out the brightness itself",
    edits: [
      [
        "(await darkroom.brightness(photo))",
        "Math.round(photo.pixels.reduce((sum, grey) => sum + grey) / photo.size ** 2)",
      ],
    ],
    caughtBy: "the heartbeat keeps going while a photo is published",
    says: "Your own code goes through",
  },
  {
    name: "tests the promise of a border",
    edits: [["await darkroom.hasBorder", "darkroom.hasBorder"]],
    caughtBy: "the caption describes the photo",
    says: "Every photo needs cropping",
  },
  {
    name: "looks for the border in the thumbnail",
    edits: [["hasBorder(photo)", "hasBorder(thumbnail)"]],
    caughtBy: "the caption describes the photo",
    says: "one row deep",
  },
  {
    name: "compares the promise of a brightness",
    edits: [["await darkroom.brightness", "darkroom.brightness"]],
    caughtBy: "the caption describes the photo",
    says: "Every photo comes out light",
  },
  {
    name: "starts the thread early, and awaits it late",
    edits: [
      [
        "  const remarks",
        '  const early = onThread(darkroom.DARKROOM, "shrink", photo, THUMBNAIL_SIZE);\n  const remarks',
      ],
      ["await onThread<darkroom.Photo>(", "await (() => early)("],
    ],
    caughtBy: "passes on an error from a thread, however soon it comes",
    says: "were not awaiting it when it failed",
  },
  {
    name: "takes the brightness of the thumbnail",
    edits: [
      [
        "  if (await darkroom.hasBorder",
        '  remarks[0] = (await darkroom.brightness(thumbnail)) < 128 ? "dark" : "light";\n  if (await darkroom.hasBorder',
      ],
    ],
    caughtBy: "the caption describes the photo",
    says: "Only the thumbnail is light",
  },
];
