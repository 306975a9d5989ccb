<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.potholerally.PotholeRally</id>
  <name>Pothole Rally</name>
  <summary>Dodge potholes from the Mekong Delta to Sa Pa</summary>
  <summary xml:lang="vi">Né ổ gà từ miền Tây lên Sa Pa</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      A top-down arcade racer on a road trip through Việt Nam. Brake, drift and bump round twelve circuits in a pack
      of eight, with up to four players on one screen, or dodge potholes and traffic on an endless road.
    </p>
    <p xml:lang="vi">
      Trò chơi đua xe nhìn từ trên xuống, trên hành trình xuyên Việt. Phanh, drift và chen lấn cùng đoàn tám xe qua
      mười hai trường đua, tối đa bốn người trên một màn hình, hoặc né ổ gà và xe cộ trên con đường vô tận.
    </p>
    <p>It has a Tour, cups, time trials, replays, online races, a track editor and three mini-games.</p>
    <p xml:lang="vi">Có hành trình, các giải cúp, đua tính giờ, xem lại, đua qua mạng, trình vẽ đường đua và ba trò chơi nhỏ.</p>
  </description>
  <launchable type="desktop-id">pothole-rally.desktop</launchable>
  <provides>
    <binary>pothole</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
