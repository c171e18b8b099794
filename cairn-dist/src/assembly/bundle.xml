<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>bundle</id>
  <formats>
    <format>zip</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <files>
    <file>
      <source>${project.basedir}/src/release/bundle.json</source>
      <destName>manifest.json</destName>
      <filtered>true</filtered>
      <fileMode>0644</fileMode>
    </file>
  </files>
  <componentDescriptors>
    <componentDescriptor>parts/program.xml</componentDescriptor>
    <componentDescriptor>parts/runtime.xml</componentDescriptor>
  </componentDescriptors>
</assembly>
