<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>npm</id>
  <formats>
    <format>tgz</format>
  </formats>
  <baseDirectory>package</baseDirectory>
  <files>
    <file>
      <source>${project.basedir}/src/release/npm/platform.json</source>
      <destName>package.json</destName>
      <filtered>true</filtered>
      <fileMode>0644</fileMode>
    </file>
  </files>
  <componentDescriptors>
    <componentDescriptor>parts/program.xml</componentDescriptor>
    <componentDescriptor>parts/runtime.xml</componentDescriptor>
  </componentDescriptors>
</assembly>
