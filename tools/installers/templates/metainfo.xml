<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>ghost-desktop</id>
  <name>Ghost</name>
  <summary>Add a letter, but never finish a word</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND CC-BY-SA-4.0</project_license>
  <developer_name>The Ghost developers</developer_name>
  <description>
    <p>$description.</p>
    <p>
      Players take turns to add a letter to a growing fragment. Whoever completes a word, or is
      caught bluffing, loses the round. Play Ghost, Superghost or Superduperghost, offline, against
      the computer or with friends at one keyboard.
    </p>
  </description>
  <launchable type="desktop-id">ghost-desktop.desktop</launchable>
  <provides>
    <binary>ghost-desktop</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$day"/>
  </releases>
</component>
