name: coverdisk
arch: {{.Processor}}
version: "{{.Short}}{{with index .Number 3}}+{{.}}{{end}}"
version_schema: none
mtime: {{.Date.Format "2006-01-02T15:04:05Z"}}
section: games
priority: optional
maintainer: The Coverdisk project
description: |
  nine small home-computer programs, remade
  Games and toys from the Amiga, the HP 48 and the Amstrad CPC, for keyboard,
  mouse or gamepad: Fuzzy Battle Sheep, YaBoing II, BinoLogic, GARBAGE,
  Light Cycle, Snake, Maze, Life and Twiglet.

# The program opens these as it starts, so no tool can read them from its header.
depends:
  - libc6
  - libgl1
  - libx11-6
  - libxcursor1
  - libxext6
  - libxi6
  - libxinerama1
  - libxrandr2
  - libxrender1
recommends:
  - libasound2 | libasound2t64
  - xclip | xsel | wl-clipboard
  - xdg-utils

# The program has a folder of its own, because it watches that folder for samples.
contents:
  - {src: coverdisk, dst: /usr/lib/coverdisk/coverdisk, file_info: {mode: 0755}}
  - {src: ../lib/coverdisk/coverdisk, dst: /usr/bin/coverdisk, type: symlink, file_info: {mode: 0777}}
  - {src: sounds/README.txt, dst: /usr/lib/coverdisk/sounds/README.txt, file_info: {mode: 0644}}
  - {src: README.txt, dst: /usr/share/doc/coverdisk/README.txt, file_info: {mode: 0644}}
  - {src: NOTICES.txt, dst: /usr/share/doc/coverdisk/copyright, file_info: {mode: 0644}}
  - {src: share, dst: /usr/share, file_info: {mode: 0644}}
