<?xml version="1.0" encoding="UTF-8"?>
<!-- What the profiles self-contained and channels do beyond packing. The POM gives the properties. -->
<project name="release">
  <dirname property="templates" file="${ant.file.release}"/>
  <property name="work" location="${project.build.directory}"/>

  <target name="runtime" description="Links the modules that the jar uses.">
    <exec executable="${runtime.jdk}/bin/jdeps" outputproperty="used" logError="true" failonerror="true">
      <arg line="-J-XX:TieredStopAtLevel=1 --print-module-deps --ignore-missing-deps"/>
      <arg file="${cairn.jar}"/>
    </exec>
    <delete dir="${work}/runtime"/>
    <exec executable="${runtime.jdk}/bin/jlink" failonerror="true">
      <!-- No class names these: the other charsets, and what a -javaagent in the user's options needs. -->
      <arg line="--add-modules ${used},jdk.charsets,java.instrument"/>
      <arg line="--strip-java-debug-attributes --no-header-files --no-man-pages --output"/>
      <arg file="${work}/runtime"/>
    </exec>
  </target>

  <target name="gather" description="Gives the platform's files their names in the release.">
    <property name="packed" location="${work}/packed/cairn"/>
    <property name="named" location="${release.folder}/cairn-${project.version}-${platform}"/>
    <move file="${packed}-archive.${platform.format}" tofile="${named}.${platform.format}"/>
    <!-- The format's own unpacker fails on an entry for a folder. -->
    <delete file="${named}.mcpb"/>
    <zip destfile="${named}.mcpb" filesonly="true">
      <zipfileset src="${packed}-bundle.zip"/>
    </zip>
    <move file="${packed}-npm.tgz" tofile="${release.folder}/${npm.name}-${platform}-${project.version}.tgz"/>
  </target>

  <target name="channels" description="Adds the files that name the platforms in the release folder.">
    <available property="gathered" file="${release.folder}"/>
    <fail unless="gathered">${release.folder} has no platform's files. Add -Pself-contained.</fail>
    <makeurl property="folder.url" file="${release.folder}/SHA256SUMS" validate="false"/>
    <loadresource property="local.url">
      <propertyresource name="folder.url"/>
      <filterchain>
        <replaceregex pattern="^file:(.*)/SHA256SUMS$" replace="file://\1"/>
      </filterchain>
    </loadresource>
    <property name="release.url" value="${local.url}"/>

    <delete dir="${work}/channels"/>
    <platform os="linux" cpu="arm64"/>
    <platform os="linux" cpu="x64"/>
    <platform os="macos" cpu="arm64"/>
    <platform os="macos" cpu="x64"/>
    <platform os="windows" cpu="arm64"/>
    <platform os="windows" cpu="x64"/>
    <join channel="npm"/>
    <join channel="homebrew"/>
    <join channel="scoop"/>

    <fill template="npm/package.json" to="${work}/channels/package.json"/>
    <tar destfile="${release.folder}/${npm.name}-${project.version}.tgz" compression="gzip">
      <tarfileset prefix="package" file="${work}/channels/package.json"/>
      <tarfileset prefix="package" file="${templates}/npm/cairn.js" filemode="755"/>
      <tarfileset prefix="package" dir="${basedir}/.." includes="README.md LICENSE"/>
    </tar>
    <fill template="server.json" to="${release.folder}/server.json"/>
    <fill template="homebrew/cairn.rb" to="${release.folder}/cairn.rb" when="homebrew.platforms"/>
    <fill template="scoop/cairn.json" to="${release.folder}/cairn.json" when="scoop.platforms"/>
    <copy todir="${release.folder}" overwrite="true">
      <fileset dir="${basedir}/.." includes="install.sh install.ps1"/>
      <fileset dir="${work}" includes="cairn-${project.version}.tar.gz cairn-${project.version}.zip"/>
    </copy>

    <checksum algorithm="SHA-256" todir="${work}/channels/sums" pattern="{0}  {1}" forceoverwrite="true">
      <fileset dir="${release.folder}" includes="*${project.version}* install.*"/>
    </checksum>
    <concat destfile="${release.folder}/SHA256SUMS">
      <fileset dir="${work}/channels/sums"/>
    </concat>
  </target>

  <!-- Leaves what each channel says about one platform, if its archive is there. -->
  <macrodef name="platform" xmlns:if="ant:if" xmlns:unless="ant:unless">
    <attribute name="os"/>
    <attribute name="cpu"/>
    <sequential>
      <local name="os"/>
      <local name="cpu"/>
      <local name="windows"/>
      <local name="archive"/>
      <local name="present"/>
      <local name="url"/>
      <local name="sha256"/>
      <local name="homebrew.cpu"/>
      <local name="scoop.cpu"/>
      <property name="os" value="@{os}"/>
      <property name="cpu" value="@{cpu}"/>
      <condition property="windows">
        <equals arg1="@{os}" arg2="windows"/>
      </condition>
      <property name="archive" value="cairn-${project.version}-@{os}-@{cpu}.zip" if:set="windows"/>
      <property name="archive" value="cairn-${project.version}-@{os}-@{cpu}.tar.gz"/>
      <available property="present" file="${release.folder}/${archive}"/>
      <sequential if:set="present">
        <property name="url" value="${release.url}/${archive}"/>
        <checksum property="sha256" algorithm="SHA-256" file="${release.folder}/${archive}"/>
        <condition property="homebrew.cpu" value="intel" else="arm">
          <equals arg1="@{cpu}" arg2="x64"/>
        </condition>
        <condition property="scoop.cpu" value="64bit" else="arm64">
          <equals arg1="@{cpu}" arg2="x64"/>
        </condition>
        <fill template="npm/dependency.json" to="${work}/channels/npm/@{os}-@{cpu}"/>
        <fill template="homebrew/platform.rb" to="${work}/channels/homebrew/@{os}-@{cpu}" unless:set="windows"/>
        <fill template="scoop/platform.json" to="${work}/channels/scoop/@{os}-@{cpu}" if:set="windows"/>
      </sequential>
    </sequential>
  </macrodef>

  <!-- Sets CHANNEL.platforms to the channel's pieces without the last separator, unless it has none. -->
  <macrodef name="join">
    <attribute name="channel"/>
    <sequential>
      <loadresource property="@{channel}.platforms" quiet="true">
        <concat>
          <fileset dir="${work}/channels" includes="@{channel}/*"/>
        </concat>
        <filterchain>
          <tokenfilter>
            <filetokenizer/>
            <replaceregex pattern="[,\s]+\z" replace=""/>
          </tokenfilter>
        </filterchain>
      </loadresource>
    </sequential>
  </macrodef>

  <macrodef name="fill" xmlns:if="ant:if">
    <attribute name="template"/>
    <attribute name="to"/>
    <attribute name="when" default="templates"/>
    <sequential>
      <copy file="${templates}/@{template}" tofile="@{to}" overwrite="true" encoding="UTF-8" if:set="@{when}">
        <filterchain>
          <expandproperties/>
        </filterchain>
      </copy>
    </sequential>
  </macrodef>
</project>
