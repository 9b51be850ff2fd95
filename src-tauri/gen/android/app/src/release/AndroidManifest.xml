<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
    xmlns:tools="http://schemas.android.com/tools">
    <!-- The game uses no network, whatever a library's own manifest may ask for. -->
    <uses-permission android:name="android.permission.INTERNET" tools:node="remove" />
</manifest>
