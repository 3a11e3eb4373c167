<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="felt">#0B2530</color>
    <color name="gold">#FFC845</color>

    <style name="Deckhand" parent="android:Theme.Material.NoActionBar">
        <item name="android:windowBackground">@color/felt</item>
        <item name="android:colorBackground">@color/felt</item>
        <item name="android:colorAccent">@color/gold</item>
    </style>
</resources>
